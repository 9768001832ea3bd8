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
seeds: {"numbers":"0 1000 1 2","groups":{"secret":"e0 a1.0 c55 a6.42 a3.44 a40.56 a3.20 a3.2 a2.17 e3 a4.9 c104 e2 c25 a40.25 a4.26 c148 c98 a6.8 a6.25 c51 a4.1 c87 a8.39 a1000.57 a8.4 c123 c87+20 a12.30 a8.20 a1000.10 a4.1+34 e5 a8.55 e4 a40.4+145 a40.4+81 a40.4 a40.4+129 a40.3 a40.55+88 a40.55 a40.18 a40.8+9 a40.8+41 a40.48 a40.48+69 a40.18+108 a1000.73 a1000.23 e10 a1000.67+123 a1000.67+59 a1000.67+91 a1000.51+35 a1000.51+115 a1000.51+19 a1000.51 a1000.51+51 a1000.51+3 a1000.48+6 a1000.48 a1000.48+70 a1000.51+99 a1000.74+103 a1000.74+151 a1000.74 a1000.36+157 e13 e11 a1000.69+143 a1000.69 e15 e14 e9 e8 e6 e12 e7"}}
tests_sha256: "712639e5ab0bd680b82ce9e4c45aabdfe97c54fb042774a319c965bf81eb60c9"
