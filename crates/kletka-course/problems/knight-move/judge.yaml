number: 213
rating: 500
tags: [conditions]
aliases: [Шахматный конь]
time_limit: 1
solution: solution.py
input: |
  x1: 1..8
  y1: 1..8
  x2: 1..8
  y2: 1..8
  where x1 != x2 or y1 != y2
examples:
  - {input: "4\n5\n5\n7", output: "YES"}
  - {input: "4\n5\n2\n4", output: "YES"}
  - {input: "4\n5\n4\n2", output: "NO"}
extra_tests:
  - "4\n5\n6\n7"
  - "4\n5\n3\n7"
  - "4\n5\n6\n6"
  - "4\n5\n6\n4"
  - "4\n5\n5\n3"
  - "4\n5\n3\n3"
  - "4\n5\n2\n6"
  - "4\n5\n5\n6"
  - "4\n5\n7\n5"
  - "4\n5\n6\n5"
  - "4\n5\n4\n6"
  - "4\n5\n7\n7"
  - "4\n5\n5\n1"
  - "4\n5\n6\n1"
  - "4\n5\n7\n6"
  - "1\n1\n2\n3"
  - "1\n1\n8\n2"
mistakes:
  three-steps:
    find: "(dx == 1 and dy == 2) or (dx == 2 and dy == 1)"
    replace: "dx + dy == 3"
    ru: "Три шага по прямой — не ход коня. Он обязательно поворачивает."
    en: "Three steps in a straight line are not a knight's move. It must turn."
  half-the-moves:
    find: " or (dx == 2 and dy == 1)"
    replace: ""
    ru: "Учтены четыре хода из восьми. Длинная часть буквы «Г» может идти и вдоль строки."
    en: "You cover four of the eight moves. The long part of the L can also run along a row."
  mixed-up:
    find: "(dx == 1 and dy == 2) or (dx == 2 and dy == 1)"
    replace: "(dx == 1 or dx == 2) and (dy == 1 or dy == 2)"
    ru: "Условие пропускает ходы по диагонали. Если один сдвиг равен 1, другой обязан быть равен 2, и наоборот."
    en: "Your condition lets diagonal moves through. If one shift is 1 the other must be 2, and the other way round."
seeds: {"numbers":"1 2","texts":["YES","NO"],"groups":{"secret":"e0 a2.22 a4.46 a3.29 a4.6 a4.56+157 a8.22 a1.10 e13 a6.55 c27 a2.3 a3.52 e9 a6.22 a4.1 a3.8 a1.7+96 a4.56 a6.9 a2.4 c71 a6.12 a1.7 e15 a1000.65 c95 c84 a1000.1 a1000.0 a1000.1+36 a8.7 a3.25 a12.36 a12.28 a1000.18 a1.7+48 a3.40 e12 c113 a6.30 e6 a8.49 c51 a4.18 c15 c98 a3.49+111 a3.49 a6.20 c50 a8.50 a2.2 a2.35 a12.10 a40.21 a1000.14 c121 a8.53 e5 a1000.70+62 a8.40 e8 a6.12+72 e14 a3.33 a1000.34 a1000.70 c84+49 e11 a1.0 a40.31 a2.4+42 a40.46 e2"}}
tests_sha256: "c87271c432786ea9bcf08ac2a4a167e854beac668f07750a0a4454f3652a1476"
