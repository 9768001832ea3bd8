number: 1212
rating: 1700
tags: [binary-search, greedy]
aliases: [Разбиение на тома, Array division]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000, k: 1..n
  a[n]: 1..10^9
examples:
  - {input: "5 3\n4 2 7 3 5", output: "8"}
  - {input: "3 3\n1 9 1", output: "9"}
  - {input: "3 1\n2 2 2", output: "6"}
extra_tests:
  - like: |
      n: 500..1000, k: 2..30
      a[n]: 1..10^9
  - like: |
      n: 10..30, k: 2..6
      a[n]: 1..20
  - "2 2\n1 1"
mistakes:
  chapter-too-long:
    find: "    bad = max(bad, x - 1)\n"
    replace: ""
    ru: "Ваш том бывает тоньше самой длинной главы. Проверка не замечает главу, которая не помещается даже одна."
    en: "Your volume can be thinner than the longest chapter. The check overlooks a chapter that does not fit even alone."
  last-volume-lost:
    find: "count = 1"
    replace: "count = 0"
    ru: "Вы считаете переходы к новому тому, а томов на один больше."
    en: "You count the moves to a new volume, and there is one more volume than that."
  even-shares:
    find: "print(good)"
    replace: "print(max(max(a), (sum(a) + k - 1) // k))"
    ru: "Поделить страницы поровну удаётся не всегда: главы нельзя ни разрывать, ни переставлять."
    en: "The pages cannot always be shared evenly: chapters may be neither split nor rearranged."
seeds: {"numbers":"1 0 2","groups":{"secret":"e0 a1.0 a3.3 a2.16 a3.45 a40.22 a3.46 a8.19 a3.21 c7 c50 e3 a4.11 a4.30 a12.29 a6.40 a6.24 e2 c101 c75 c56 c129 a6.8 a1000.20 a6.55 a8.2 a3.45+67 a8.37 c112+101 c112 c35+27 c35 a40.24 c142 a40.24+45 e5 a1000.65 a8.54 e4 a1000.32 a40.52 a40.4+145 a40.4 a40.12 a40.48+54 a40.48 a40.48+6 a40.48+70 a1000.7+137 a1000.7 a1000.7+121 a1000.51+4 a1000.73 a1000.55 e10 a1000.67+92 a1000.67+156 a1000.67+140 a1000.51+116 a1000.51+36 a1000.51+132 a1000.51+84 a1000.51 a1000.74 a1000.74+24 a1000.36+62 a1000.36+110 a1000.36+14 a1000.36+126 a1000.36+46 e13 e11 e15 e14 e9 e8 e6 e12 e7"}}
tests_sha256: "e7aebd42f8acfea0132e0f85736747a11b063251bf8c15a8ce3a82281d2595e0"
