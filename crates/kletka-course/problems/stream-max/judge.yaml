number: 409
rating: 560
tags: [sequences, loops]
aliases: [Максимум последовательности]
time_limit: 1
solution: solution.py
input: |
  repeat 1..1000 until 0: x: 1..30000
examples:
  - {input: "340\n910\n275\n600\n0", output: "910"}
  - {input: "58\n0", output: "58"}
mistakes:
  wrong/compares_neighbours.py:
    ru: Число сравнивается с предыдущим, а нужно — с рекордом. Полёт может быть дальше прошлого и всё же не лучшим.
    en: You compare each number with the previous one instead of the record. A flight can beat the last one and still not be the best.
  first-number-lost:
    find: "    if x > best:\n        best = x\n    x = int(input())"
    replace: "    x = int(input())\n    if x > best:\n        best = x"
    ru: Первое число не участвует в сравнении, а оно может оказаться самым большим.
    en: The first number is never compared, yet it may be the greatest.
  wrong/compared_as_text.py:
    ru: Числа сравниваются как строки, и 9 оказывается больше 10. Переведите их в целые числа.
    en: The numbers are compared as text, which makes 9 greater than 10. Convert them to integers.
seeds: {"numbers":"0","groups":{"secret":"e0 a1.0 a2.34 a2.11 a2.3 a2.17 a3.8 a3.9 a3.20 a1000.26 a8.19 c104 e2 a4.0 a3.43 e3 a4.11 c25 c43 a3.33 a4.44 a4.35 a6.20 c86 a6.40 a1000.52 a8.39 a6.10 c146 a4.22 a6.49 c56 a12.36 a6.1 a8.28 a12.36+10 c2 a6.30 a6.20+29 c64 a8.11 a12.15 e5 c136 c125 a8.55 c35 a8.2 a1000.10 a12.36+122 c76 a12.23 e4 c113 a12.31 a8.47 a12.6 a40.26 a40.2 a40.34 a40.42 a40.50 a40.18 a1000.44 a1000.18 e10 a1000.68 a1000.2 e13 e11 a1000.35 e15 e14 e12 a1000.60 e6 e9 e8 e7"}}
tests_sha256: "f4738e07e81f099fbfdfd28d8d1e4518c58227dd6da0f8aad7c3cd6dd6a1015d"
