number: 210
rating: 450
tags: [conditions]
aliases: [Шахматный король]
time_limit: 1
solution: solution.py
input: |
  x1: 1..8
  y1: 1..8
  x2: 1..8
  y2: 1..8
  where x1 != x2 or y1 != y2
examples:
  - {input: "4\n4\n5\n5", output: "YES"}
  - {input: "4\n4\n4\n3", output: "YES"}
  - {input: "4\n4\n5\n2", output: "NO"}
extra_tests:
  - "4\n4\n1\n1"
  - "4\n4\n3\n3"
  - "4\n4\n3\n4"
  - "4\n4\n3\n5"
  - "4\n4\n4\n5"
  - "4\n4\n5\n3"
  - "4\n4\n5\n4"
  - "4\n4\n6\n4"
  - "4\n4\n2\n4"
  - "4\n4\n4\n6"
  - "4\n4\n4\n2"
  - "4\n4\n6\n6"
  - "4\n4\n6\n3"
  - "4\n4\n3\n6"
  - "4\n4\n2\n5"
  - "1\n8\n2\n7"
  - "1\n1\n8\n1"
  - "1\n8\n2\n1"
mistakes:
  either-close:
    find: "dx <= 1 and dy <= 1"
    replace: "dx <= 1 or dy <= 1"
    ru: "Мало оказаться рядом только по столбцам или только по строкам. Король не уходит далеко ни в одном направлении."
    en: "Being close in columns alone or in rows alone is not enough. A king does not go far in either direction."
  no-abs:
    find: "abs(x1 - x2)\ndy = abs(y1 - y2)"
    replace: "x2 - x1\ndy = y2 - y1"
    ru: "В одну из сторон король уходит у вас сколько угодно далеко: отрицательная разность всегда меньше единицы. Нужно расстояние."
    en: "In some directions your king can go as far as it likes, since a negative difference is always less than one. You need the distance."
  no-diagonals:
    find: "dx <= 1 and dy <= 1"
    replace: "dx + dy == 1"
    ru: "Король ходит ещё и по диагонали, а тогда меняются сразу и столбец, и строка."
    en: "A king also moves diagonally, which changes the column and the row at once."
seeds: {"numbers":"1","texts":["YES","NO"],"groups":{"secret":"e0 a1.5 a40.29 a4.13 e13 a3.20 a1000.19 a1.8 a12.14 a2.3 a2.12 a6.25 e9 c1 a40.3 a8.46 c96 a6.22 c131 a1000.23 a1000.58 a4.48 a3.15+13 c23 a40.10 c40 a3.15+77 a6.12 a3.6 e15 a3.14 a12.0 a2.17 a6.1 a2.26 c16+155 a1.18 a4.31 a1.3 a12.9 a1000.6 e12 a12.5+116 e6 a6.47 a3.0+3 a4.38+98 a3.21 a3.15+109 a1.3+48 a6.52 a4.12 a40.21 e5 a8.13 a3.35 a6.44+55 a1000.31 e8 a40.27+89 e14 a8.25 a3.33 a1000.62 a1000.66 a3.56 e11 a8.8 a1.0 a6.2 c69 a1000.50+33 a3.4 a40.34 e2"}}
tests_sha256: "85c1da0b23aeb9b350aeea41786df222782af1925cbf1d8c003d8bf30ef41bf0"
