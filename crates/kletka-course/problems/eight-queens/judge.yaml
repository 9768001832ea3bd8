number: 715
rating: 900
tags: [arrays, brute-force]
aliases: [Ферзи]
time_limit: 1
solution: solution.py
input: |
  repeat 8: x: 1..8, y: 1..8 distinct
examples:
  - {input: "1 3\n2 6\n3 4\n4 1\n5 8\n6 5\n7 7\n8 2", output: "NO"}
  - {input: "1 1\n2 4\n3 6\n4 8\n5 2\n6 7\n7 5\n8 3", output: "YES"}
extra_tests:
  - "2 7\n3 5\n5 6\n1 4\n8 8\n6 1\n7 3\n4 2"
  - "7 8\n1 3\n2 6\n8 4\n4 7\n5 5\n3 2\n6 1"
  - "1 5\n5 3\n7 6\n4 7\n8 1\n6 8\n3 4\n2 2"
  - "5 8\n4 6\n2 3\n8 4\n1 7\n3 1\n6 5\n7 2"
  - "2 5\n5 1\n7 6\n8 3\n3 7\n1 2\n4 4\n6 8"
  - "4 6\n8 4\n6 5\n5 8\n7 1\n2 7\n3 3\n1 2"
  - "6 4\n6 6\n8 5\n5 1\n7 8\n4 7\n3 2\n1 3"
  - "8 4\n5 2\n6 8\n2 3\n7 6\n1 5\n4 7\n8 1"
  - "1 5\n5 3\n3 4\n2 8\n7 2\n6 6\n4 1\n4 7"
  - "7 7\n3 1\n4 8\n1 6\n2 4\n4 5\n6 2\n8 3"
  - "6 6\n8 6\n1 3\n4 5\n2 1\n3 7\n7 4\n5 8"
  - "5 6\n2 4\n4 8\n1 7\n8 5\n7 3\n6 1\n3 6"
  - "8 3\n4 8\n5 5\n7 6\n3 1\n6 2\n1 4\n2 4"
  - "2 3\n4 2\n3 8\n7 6\n5 5\n1 8\n6 1\n8 4"
  - "5 2\n6 3\n8 4\n7 6\n2 8\n4 7\n1 5\n3 1"
  - "7 7\n4 6\n3 8\n6 1\n8 4\n5 3\n1 5\n2 2"
  - "2 7\n4 8\n7 6\n6 2\n3 4\n8 3\n1 1\n5 5"
  - "2 5\n8 3\n6 6\n4 2\n7 8\n1 1\n5 4\n3 7"
  - "2 6\n4 4\n1 3\n3 8\n8 2\n5 1\n7 5\n6 7"
  - "8 2\n6 1\n3 8\n1 5\n2 3\n5 4\n7 7\n4 6"
  - "3 4\n5 1\n1 3\n7 2\n8 6\n2 8\n4 7\n6 5"
  - "5 6\n2 5\n6 3\n8 4\n4 2\n1 8\n3 7\n7 1"
  - "3 4\n1 1\n8 7\n7 5\n2 2\n5 8\n6 3\n4 6"
  - "5 2\n1 1\n4 7\n7 6\n8 8\n2 3\n6 4\n3 5"
  - "5 8\n3 7\n2 3\n1 1\n4 6\n7 2\n8 4\n6 5"
  - "3 5\n1 8\n4 7\n6 4\n8 1\n2 3\n5 2\n7 6"
mistakes:
  one-diagonal:
    find: "dx == dy"
    replace: "x[i] - x[j] == y[i] - y[j]"
    ru: "Вы проверяете диагонали только одного направления. Сравнивайте модули разностей."
    en: "You check diagonals in one direction only. Compare the absolute differences."
  diagonals-only:
    find: "dx == 0 or dy == 0 or "
    replace: ""
    ru: "Ферзь бьёт не только по диагонали, но и по вертикали и горизонтали."
    en: "A queen attacks along its row and column as well as diagonally."
  neighbours-only:
    find: "range(i + 1, 8)"
    replace: "range(i + 1, min(i + 2, 8))"
    ru: "Вы сравниваете ферзя только со следующим в списке. Проверить нужно все пары."
    en: "You compare each queen only with the next in the list. Every pair must be checked."
  last-pair-decides:
    find: "            answer = \"YES\""
    replace: "            answer = \"YES\"\n        else:\n            answer = \"NO\""
    ru: "Ответ зависит только от последней пары: мирная пара стирает найденное раньше «YES»."
    en: "Only the last pair decides your answer: a peaceful pair wipes out an earlier YES."
seeds: {"numbers":"0 7 1","texts":["NO","YES"],"groups":{"secret":"a4.54 a4.46 c88 e1 e3 e0 a8.4 c8 e10 a1000.4+84 a1000.4 a1000.52 a3.39 c136 a40.29 e13 a6.21 a6.21+24 a2.29 a1000.68 a1.8 a3.47 a4.30 a12.19 c24 a3.7 a8.36 a4.14 a40.5 c64 a40.45 a12.11 a1000.44 a12.35+103 a3.15 a2.5 a2.13 a6.53 a8.28 a6.5 e15 a6.29 e8 c0 a6.37 a2.21 a12.35+7 c120 e12 e6 a40.37 a40.13 a12.35 a8.44 c128 e5 c40 a3.23 c104 e14 a1000.20 c32 c96 c56 a3.55 a1.16 e11 a1000.12 a8.12 a1000.36 a1.0+128 a1.0 e9 a1.0+48 c72 a12.3 a4.22 e2 e7 e4"}}
tests_sha256: "ff1791d60785d0a6ecba4b10df04e13871567549f20e032b60787b39d470d8d7"
