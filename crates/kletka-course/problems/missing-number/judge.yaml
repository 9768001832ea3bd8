number: 311
rating: 620
tags: [sequences, loops, arithmetic]
aliases: [Пропущенное число, Потерянная карточка]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n-1: x: 1..n distinct
examples:
  - {input: "6\n5\n1\n6\n2\n3", output: "4"}
  - {input: "3\n2\n1", output: "3"}
  - {input: "1", output: "1"}
extra_tests:
  - "4\n4\n2\n3"
  - like: |
      n: 1000..1000
      repeat n-1: x: 1..n-1 distinct
  - like: |
      n: 1000..1000
      repeat n-1: x: 2..n distinct
mistakes:
  total-without-n:
    find: "range(1, n + 1)"
    replace: "range(1, n)"
    ru: Ответ меньше верного ровно на n. Вы учли, что в команде есть и номер n?
    en: Your answer is too small by exactly n. Remember that one of the skiers wears the number n.
  wrong/expects_order.py:
    ru: Программа рассчитывает, что номера идут по возрастанию. Но они могут идти в любом порядке.
    en: Your program expects the numbers to come in increasing order, but they may come in any order.
  one-step-short:
    in: solution.cpp
    find: "for (int i = 0; i < n - 1; i++)"
    replace: "for (int i = 0; i < n - 2; i++)"
    ru: Последний номер остался непрочитанным. После первой строки идёт ровно n − 1 чисел.
    en: The last number is never read. Exactly n − 1 numbers follow the first line.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a2.3 a2.2 e5 a3.2 a3.6 e3 a4.53 a8.3 a4.20 a4.30+27 a4.2 a4.30 e4 a6.0 a4.12 c71 c5 a6.35 a1000.10 a1000.13 a8.16 c101 a6.50 a6.30 a1000.50 a12.8+92 a12.8 c137 a8.40 a6.37+114 a6.37 a6.37+50 a6.43 a6.43+57 a6.49 a8.38 a6.13 a8.8 a8.31 a8.47 a40.3+51 a40.3 a8.21 a8.53 a8.52 a8.52+85 a12.32 a8.12 a8.29+1 a8.29+113 a8.29 a12.22 a12.2 a12.11 a12.0 a12.30 a40.20 a40.2 a40.33 a40.42 a40.11 a40.37 a1000.16 a1000.44 a1000.35 a1000.62 a1000.3 e13 e8 e10 e7 e9 e14 e6 e11 e12 e15"}}
tests_sha256: "e054c26b0280a264f588ab71f9006faf8375a0a5f76827c3b99f535e8e7d9a67"
