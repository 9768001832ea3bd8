number: 206
rating: 350
tags: [conditions]
aliases: [Шахматная ладья]
time_limit: 1
solution: solution.py
input: |
  x1: 1..8
  y1: 1..8
  x2: 1..8
  y2: 1..8
  where x1 != x2 or y1 != y2
examples:
  - {input: "3\n5\n8\n5", output: "YES"}
  - {input: "3\n5\n3\n1", output: "YES"}
  - {input: "3\n5\n5\n3", output: "NO"}
extra_tests:
  - "1\n1\n1\n8"
  - "8\n8\n1\n8"
  - "4\n4\n5\n5"
  - "4\n4\n4\n5"
  - "4\n4\n3\n4"
  - "2\n2\n6\n7"
  - "2\n7\n6\n6"
  - "1\n8\n8\n1"
mistakes:
  both-equal:
    find: "x1 == x2 or y1 == y2"
    replace: "x1 == x2 and y1 == y2"
    ru: "Вы требуете, чтобы совпали и столбец, и строка, а это значит остаться на месте. Достаточно одного совпадения."
    en: "You require both the column and the row to match, which means standing still. One match is enough."
  column-with-row:
    find: "x1 == x2 or y1 == y2"
    replace: "x1 == y1 or x2 == y2"
    ru: "Столбец сравнивается со строкой. Порядок ввода такой: столбец и строка первой клетки, затем столбец и строка второй."
    en: "You compare a column with a row. The input gives the column and row of the first square, then the column and row of the second."
  only-vertical:
    find: " or y1 == y2"
    replace: ""
    ru: "Ваша ладья ходит только вверх и вниз. Она умеет ходить и вдоль строки."
    en: "Your rook moves only up and down. It can move along its row too."
seeds: {"texts":["YES","NO"],"groups":{"secret":"e0 a2.22 a4.46 e13 a4.3 a6.27 a40.4 a1.8 a4.30 c41 a12.19 e9 a1000.48 a1.1 a4.48 a12.27 a2.4 a3.34 a8.28 a3.2 e15 a6.17 c146 a40.18 a1000.47+57 a1000.53 c61 a3.44 a2.21+69 a8.51 c35 a1000.6 e12 c97 a12.3 a40.20 e6 a6.47 a6.56 a8.18 a6.52 a8.39 c4 c110 a3.47 a2.35 c59 a2.26 c12 a4.15 a6.45+98 c142 a12.21 e5 a1000.21 a6.33 a3.23 a2.21+37 e8 c80 a2.8 e14 a3.33 a1000.10 a40.45 e11 a1.0 c134 a40.49 c95+134 c111 c87 c45 a2.21+5 e2"}}
tests_sha256: "33bebdeaa8be5bcac066bf0879e18a4d90b06605401d48487278c1e15672436c"
