number: 211
rating: 470
tags: [conditions]
aliases: [Шахматный слон]
time_limit: 1
solution: solution.py
input: |
  x1: 1..8
  y1: 1..8
  x2: 1..8
  y2: 1..8
  where x1 != x2 or y1 != y2
examples:
  - {input: "3\n4\n7\n8", output: "YES"}
  - {input: "3\n4\n5\n2", output: "YES"}
  - {input: "3\n4\n3\n6", output: "NO"}
extra_tests:
  - "3\n4\n1\n2"
  - "3\n4\n1\n6"
  - "3\n4\n7\n6"
  - "3\n4\n4\n4"
  - "1\n1\n8\n8"
  - "8\n1\n1\n8"
  - "1\n2\n5\n4"
  - "2\n5\n6\n3"
  - "1\n1\n4\n3"
  - "1\n3\n7\n5"
mistakes:
  one-diagonal:
    find: "dx == dy"
    replace: "x1 - x2 == y1 - y2"
    ru: "Слон ходит у вас только по одной из двух диагоналей. На другой столбец растёт, а строка убывает."
    en: "Your bishop uses only one of its two diagonals. On the other, the column goes up while the row goes down."
  same-colour:
    find: "dx == dy"
    replace: "(dx + dy) % 2 == 0"
    ru: "Слон остаётся на своём цвете, но не до каждой клетки этого цвета он дойдёт за один ход."
    en: "A bishop stays on its colour, but cannot reach every square of that colour in one move."
  one-step:
    find: "dx == dy"
    replace: "dx == 1 and dy == 1"
    ru: "Слон может пройти по диагонали сколько угодно клеток, а не только одну."
    en: "A bishop can move any number of squares along a diagonal, not just one."
seeds: {"texts":["YES","NO"],"groups":{"secret":"e0 a1.5 a6.41 a1000.4 e13 a2.29 a8.10 a12.19 e9 a4.50 a6.22 a1000.42 a3.14 a1.5+48 a2.5 a8.10+62 a1000.17 a1000.61 a3.34 a2.9 e15 a40.1 c146 a4.25 c62 a40.8 c16 c104 a3.36 a3.39 a6.3 a2.10+120 a6.31 a4.0 a40.8+41 e12 e6 a4.49 a1000.30 c70 c47 a1000.30+85 a2.10 c114 a1000.61+109 a8.31 a6.19 a8.7 c129 a8.44 a3.22 c19 a12.5 a8.53 c25+123 c25 e5 e8 a40.27 a1.12 e14 c125 a1000.15 a3.9 a1000.50 c39 e11 c84 a1.0 a1000.72 a40.49 a6.39 a4.22 a2.10+72 e2"}}
tests_sha256: "f80919b114d1416b0b5eb9dc45abe67474b7a541f3c07be5fabfd0fd5ee2ab6b"
