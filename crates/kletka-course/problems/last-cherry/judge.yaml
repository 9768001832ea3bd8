number: 1506
rating: 1700
tags: [games, dynamic-programming]
aliases: [выигрышные и проигрышные позиции, игра Баше]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000, k: 1..10
  a[k]: 1..100 distinct
examples:
  - {input: "10 3\n1 3 4", output: "1 3"}
  - {input: "7 3\n4 1 3", output: "0"}
  - {input: "3 2\n5 2", output: "2"}
extra_tests:
  - "1 1\n1"
  - "1 1\n2"
  - "5 2\n5 4"
  - "1000 1\n1"
  - "999 1\n1"
  - "1000 10\n31 39 14 93 51 62 20 12 9 3"
  - "997 5\n13 2 31 7 100"
  - "995 10\n10 9 8 7 6 5 4 3 2 1"
mistakes:
  last-move-decides:
    find: "if a <= i and not win[i - a]:\n            win[i] = True"
    replace: "if a <= i:\n            win[i] = not win[i - a]"
    ru: "Каждый следующий ход затирает вывод о позиции. Для победы хватает одного хорошего хода."
    en: "Each move overwrites the verdict on the position. One good move is enough to win."
  cannot-take-all:
    find: "a <= i and"
    replace: "a < i and"
    ru: "Потерян ход, которым съедают все оставшиеся вишни."
    en: "The move that eats all the remaining cherries is lost."
  unsorted:
    find: "sorted("
    replace: "list("
    ru: "Ходы выведены в порядке ввода, а не по возрастанию."
    en: "The moves are printed in the order of the input, not in increasing order."
seeds: {"numbers":"1 1000 0","texts":[" "],"groups":{"secret":"e0 a1.1 a1.0 a1.17 a2.16 c123 a8.37 a3.21 a3.33 c99 e2 a4.22 c92 c85 e3 a4.23 c64 a4.51 e5 a4.15 a3.23 a3.18 a3.18+83 a40.14 a6.45 a4.55 a4.55+65 c52 a1000.64+125 a4.49+114 a4.49+50 a4.49 c148 a6.28 a40.34 c28+31 c28+143 c28 a6.29 a6.5 a8.8 e4 c53 a6.34 a40.0 c148+152 c113 a8.52 a8.18 a40.37 a12.10+32 a12.10 a12.10+144 a12.10+96 a12.10+48 a1000.2 a12.4 a1000.25 a40.55 a1000.11 e10 a12.28 a1000.74 a1000.45 a1000.45+91 e13 a1000.40 a1000.40+10 a40.9 e15 e11 e9 e8 a1000.62 e12 e6 a1000.60 e14 e7"}}
tests_sha256: "3c668523c8b128d3a7c4043bfbb734d2bc1a0fb9a82f921d133ac35f1c8dac5f"
