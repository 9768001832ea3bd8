number: 209
rating: 430
tags: [conditions, arithmetic]
aliases: [Шахматная доска, Chessboard]
time_limit: 1
solution: solution.py
input: |
  x1: 1..8
  y1: 1..8
  x2: 1..8
  y2: 1..8
examples:
  - {input: "2\n2\n5\n3", output: "YES"}
  - {input: "1\n1\n4\n7", output: "NO"}
  - {input: "3\n8\n3\n8", output: "YES"}
extra_tests:
  - "1\n2\n2\n1"
  - "1\n1\n1\n3"
  - "1\n2\n4\n7"
  - "1\n1\n1\n2"
  - "2\n1\n3\n1"
  - "8\n8\n1\n1"
  - "8\n7\n1\n1"
  - "1\n1\n8\n7"
  - "8\n1\n1\n8"
  - "2\n4\n6\n2"
mistakes:
  both-parities:
    find: "(x1 + y1) % 2 == (x2 + y2) % 2"
    replace: "x1 % 2 == x2 % 2 and y1 % 2 == y2 % 2"
    ru: "Клетки бывают одного цвета и тогда, когда различается чётность и столбцов, и строк. Посмотрите на соседей по диагонали."
    en: "Squares also share a colour when both their columns and their rows differ in parity. Look at diagonal neighbours."
  only-dark:
    find: "(x1 + y1) % 2 == (x2 + y2) % 2"
    replace: "(x1 + y1) % 2 == 0 and (x2 + y2) % 2 == 0"
    ru: "Программа узнаёт две тёмные клетки, но не две светлые."
    en: "Your program recognises two dark squares, but not two light ones."
  only-diagonal:
    find: "(x1 + y1) % 2 == (x2 + y2) % 2"
    replace: "abs(x1 - x2) == abs(y1 - y2)"
    ru: "Клетки одного цвета не обязаны лежать на одной диагонали."
    en: "Squares of the same colour need not lie on one diagonal."
seeds: {"numbers":"2","texts":["YES","NO"],"groups":{"secret":"e0 a4.46 a8.4 a8.22 a1.10 e13 a12.23 a1.8 a4.30 a1000.49 a6.0 a12.26 e9 a40.3 c73 c13 a2.24 a1000.64 c103 a6.39 a3.50 a12.7 a2.9 a1.1 a4.1 a3.2 a40.15 a8.24 e15 c60 a6.14 a4.32 a3.1+132 a3.1+84 a40.33 a8.0 a3.44 a1.18 a2.36 a1000.18 a12.19+65 a6.34 e12 c144 e6 a1000.30 c98 a2.10 a4.53 a3.21 c16 a1000.33 c50 a8.43 a8.42+109 a12.36 a3.22 a12.19+49 a12.5 a4.15 a8.38 e5 e8 e14 a3.33 a6.17 a1000.66 e11 a1000.12 a1.0 a40.49 a40.31 a6.53+6 a1000.26+21 e2"}}
tests_sha256: "d9b533d7b135d86e9735e18dd1cbe92d9a7d86876a443887de41e642afaef6fa"
