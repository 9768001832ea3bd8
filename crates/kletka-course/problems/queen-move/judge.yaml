number: 212
rating: 480
tags: [conditions]
aliases: [Шахматный ферзь]
time_limit: 1
solution: solution.py
input: |
  x1: 1..8
  y1: 1..8
  x2: 1..8
  y2: 1..8
  where x1 != x2 or y1 != y2
examples:
  - {input: "4\n3\n4\n8", output: "YES"}
  - {input: "4\n3\n1\n6", output: "YES"}
  - {input: "4\n3\n6\n4", output: "NO"}
extra_tests:
  - "4\n3\n8\n3"
  - "4\n3\n8\n7"
  - "4\n3\n5\n6"
  - "4\n3\n2\n1"
  - "4\n3\n6\n1"
  - "4\n3\n1\n3"
  - "4\n3\n4\n1"
  - "4\n3\n5\n4"
  - "1\n8\n8\n1"
  - "1\n1\n8\n7"
  - "2\n2\n5\n7"
  - "1\n2\n5\n4"
mistakes:
  one-diagonal:
    find: "dx == dy"
    replace: "x1 - x2 == y1 - y2"
    ru: "Потерялась диагональ, которая идёт вправо и вниз. На ней разности столбцов и строк имеют разные знаки."
    en: "You have lost the diagonal that falls to the right. On it the column and row differences have opposite signs."
  only-bishop:
    find: "dx == 0 or dy == 0 or dx == dy"
    replace: "dx == dy"
    ru: "Получился слон. Ферзь ходит ещё и по строке, и по столбцу."
    en: "That is a bishop. A queen also moves along its row and its column."
  same-colour:
    find: "dx == dy"
    replace: "(dx + dy) % 2 == 0"
    ru: "Одинаковый цвет ещё не значит, что клетки лежат на одной диагонали."
    en: "Having the same colour does not put two squares on one diagonal."
seeds: {"numbers":"0","texts":["YES","NO"],"groups":{"secret":"e0 a6.26 a8.4 a6.45 a40.20 a40.14 e13 c1 a1000.63 a4.55 a1.8 a8.5+54 a12.19 c124 a2.20 a1000.17 a8.27 e9 c33 a2.24 c48 a6.9 a8.6 a3.2 e15 a3.31 a12.0+12 a8.45 a6.14 a4.36 a40.33 a4.34 a1000.0 a1.18 a3.55 a1.3 a3.40 a40.47 e12 a12.3 a4.52 c95 e6 a1000.43 a40.13 a2.10 a3.21 a8.31 a6.38 a4.12 c19 a2.2 a4.9 a40.40 a8.55 c123+83 a40.39 e5 a1000.21 e8 e14 a1000.47 c123+3 a3.18 a12.22 a6.8+79 a1.16+125 e11 c17 c89 c135 a1.0 c61 a1000.61+21 e2"}}
tests_sha256: "5f8a06cd5f13e94f9bcbefa47635acfbceaf7f26660def3f28150899bd49ab98"
