number: 1206
rating: 1300
tags: [two-pointers, sorting]
time_limit: 1
solution: solution.py
input: |
  n: 1..3*10^4, d: 1..10^9
  a[n]: 0..10^9
examples:
  - {input: "6 5\n12 1 7 9 20 4", output: "3"}
  - {input: "3 1\n8 8 2", output: "2"}
extra_tests:
  - like: |
      n: 30000..30000, d: 5*10^8..6*10^8
      a[n]: 0..10^9
  - like: |
      n: 100..200, d: 1..9
      a[n]: 0..100
  - "6 2\n0 10 20 21 21 22"
mistakes:
  edge-lost:
    find: "a[l] > d"
    replace: "a[l] >= d"
    ru: "Фонарики на самых краях кадра тоже видны."
    en: "Lanterns on the very edges of the picture are seen too."
  one-short:
    find: "r - l + 1"
    replace: "r - l"
    ru: "Элементов с индексами от l до r на один больше, чем r − l."
    en: "There is one more element from index l to r than r − l."
  not-sorted:
    find: "a.sort()\n"
    replace: ""
    ru: "Фонарики даны не по порядку, а два указателя работают только в отсортированном массиве."
    en: "The lanterns are not given in order, and two pointers work only in a sorted array."
seeds: {"numbers":"0 30000 2 1","groups":{"secret":"e0 a1.4 a2.4 a1.0 a1.12 a3.36+35 a2.19 c16 a3.0 a3.44 a2.8 a4.19 a2.33 a4.17+155 a3.36+99 a3.20 a4.31 a4.10 a1.0+0 a3.45 a1000.17 e3 a6.45 a6.12 c73 a2.3+133 a40.28 c31 a4.50 c81 a8.42 c133+49 c30+110 c133+17 c14+6 c51+84 a6.37 c72+60 a1000.70 a6.29 a8.24 a8.41 a12.35 a8.6 c63 c2 a1000.33 a1000.41+26 c92 c136 c91+72 e2 a12.19 c112 c35 c94 a1000.43 a1000.59 c125 c59 a12.1 e5 a40.54 e4 a1000.10+34 a40.26 a40.36 a40.14 a1000.18 e10 e13 e11 e15 e14 e6 e8 e9 e12 e7"}}
tests_sha256: "b7aa7e5ac446742b7262182c0ebb3e1430e647314dc8a5dfd07ff3c11904f6e5"
