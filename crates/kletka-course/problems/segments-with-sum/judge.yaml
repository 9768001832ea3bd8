number: 1207
rating: 1350
tags: [two-pointers, prefix-sums]
aliases: [Отрезки с заданной суммой, Subarray sums]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5, s: 1..10^9
  a[n]: 1..10^9
examples:
  - {input: "6 5\n2 3 2 5 1 4", output: "4"}
  - {input: "3 4\n3 9 3", output: "0"}
extra_tests:
  - like: |
      n: 10^5..10^5, s: 70000..80000
      a[n]: 1..2
  - like: |
      n: 100..300, s: 5..30
      a[n]: 1..9
  - "5 705032704\n1000000000 1000000000 1000000000 1000000000 1000000000"
  - "6 7\n1 1 1 1 1 7"
mistakes:
  shrinks-once:
    find: "while total > s"
    replace: "if total > s"
    ru: "После большого числа слева может понадобиться убрать сразу несколько. Нужен цикл, а не одна проверка."
    en: "After a large number, several may have to go from the left. You need a loop, not a single test."
  no-overlaps:
    find: "        count += 1"
    replace: "        count += 1\n        total = 0\n        l = r + 1"
    ru: "Найдя отрезок, вы начинаете с чистого листа. Но подходящие отрезки могут пересекаться."
    en: "After finding a segment you start afresh. But suitable segments may overlap."
seeds: {"numbers":"0 100000 1","groups":{"secret":"e0 a1.2 a1.0 a2.11 a2.3 a2.31 a2.10 a3.15+56 a4.29 a3.15+104 a4.19 a3.11 a3.21 a3.54 a4.47 e3 a4.23 a1000.34 a1000.26+58 c129 a6.31+103 a6.31 c20 a6.4 a1000.26+42 a40.27 a3.42 a4.26+132 a8.8 a1000.70 a6.36 c44 a8.34 c47 a8.17 c136 c8 e2 c110 c87 c31+70 c128+14 a6.34 a3.55 c68 c40 a8.1 a8.50 a12.12+53 a12.12 a6.7 c31+86 a12.34 c89 a12.12+5 a40.7 e5 a1000.6 a8.55 a40.15 e4 a12.12+133 a40.52 a40.15+29 a40.0 a40.34 a1000.44 a1000.15 a1000.28 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "568e60e276f4fc6fc2a8ca22479ccbaf0626a5aef4d83376dca55f50ea3258cb"
