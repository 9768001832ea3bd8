number: 1202
rating: 1050
tags: [prefix-sums]
aliases: [Сумма на отрезке, Static range sum queries]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5, q: 1..10^5
  a[n]: 1..10^9
  repeat q: l: 1..n, r: l..n
examples:
  - {input: "5 3\n4 1 7 3 2\n2 4\n1 5\n3 3", output: "11\n17\n7"}
mistakes:
  left-end-lost:
    find: "p[l - 1]"
    replace: "p[l]"
    ru: "Первый день отрезка не попал в сумму. Вычитать нужно только то, что было до него."
    en: "The first day of the range is missing from the sum. Subtract only what came before it."
  right-end-lost:
    find: "p[r]"
    replace: "p[r - 1]"
    ru: "Последний день отрезка тоже входит в сумму."
    en: "The last day of the range belongs to the sum too."
  sums-afresh:
    find: "p[r] - p[l - 1]"
    replace: "sum(a[l - 1:r])"
    verdict: TLE
    ru: "Складывать каждый отрезок заново слишком долго, даже функцией sum. Посчитайте префиксные суммы один раз."
    en: "Adding up each range afresh is too slow, even with sum. Work out the prefix sums once."
seeds: {"numbers":"0 100000 1","groups":{"secret":"e0 a1.0 a1.4+0 a2.4 a2.0 a1.7 c3 c8 a2.3 c99 a4.17 e2 a3.3 a3.1 e3 a1000.14 a1000.14+10 c103 a2.23 a2.23+83 a3.4 a4.48 a3.8 a3.36 a6.22 a40.27 a2.20 c146 a4.1 a4.0 a4.1+41 a8.17 a4.55+66 a4.55 a4.11+47 a4.11+79 a4.11 c118 a1000.27 a4.7 a3.7 a6.32 a6.45 a6.45+69 c2 c2+134 a1000.56 a1000.56+12 a6.4 c124 c82 a4.20 c87 e5 a6.7 a4.55+18 e4 a6.1 c131 a8.7 a8.7+13 a12.10 a40.0+136 a40.0 a40.18+103 a40.18+151 a40.18 a40.16 a1000.69 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "2cf91f6cb6ced0a77cae823e659837d8bd925cab777f1114dd00460d6ea992fb"
