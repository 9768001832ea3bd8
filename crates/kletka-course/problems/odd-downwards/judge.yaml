number: 303
rating: 430
tags: [loops, conditions]
aliases: [Нечётные числа по убыванию]
time_limit: 1
solution: solution.py
input: |
  a: -999..1000
  b: -1000..a-1
examples:
  - {input: "9\n3", output: "9 7 5 3"}
  - {input: "4\n-4", output: "3 1 -1 -3"}
extra_tests:
  - "1000\n-1000"
  - "-999\n-1000"
  - "0\n-1"
mistakes:
  negative-remainder:
    in: solution.cpp
    find: "i % 2 != 0"
    replace: "i % 2 == 1"
    ru: Пропали отрицательные числа. В Паскале и C++ остаток от деления −3 на 2 равен −1, а не 1.
    en: The negative numbers are missing. In Pascal and C++, −3 divided by 2 leaves the remainder −1, not 1.
  no-last-number:
    find: "b - 1"
    replace: "b"
    ru: Если число b нечётное, его тоже нужно вывести. Проверьте границу цикла.
    en: If b is odd, it must be printed too. Check where your loop stops.
  every-second:
    find: "for i in range(a, b - 1, -1):\n    if i % 2 != 0:\n        print(i, end=\" \")"
    replace: "for i in range(a, b - 1, -2):\n    print(i, end=\" \")"
    ru: Программа выводит каждое второе число, начиная с a. Но само a может оказаться чётным.
    en: Your program prints every second number starting from a. But a itself may be even.
seeds: {"numbers":"2 0","texts":[" "],"groups":{"secret":"a1.14 a2.2 a1.1 a2.35 a1.12 a1.18 a4.11 a8.49 a1000.7 a8.53 a3.43 a3.43+1 a3.9 a3.43+33 a1.16 a1.16+55 e0 a1.13 a3.52 a3.0 a6.47 c26 a2.13 a2.20 a6.24 a3.37+16 a2.37 a2.7 a2.10+9 a3.37 a1000.39 a40.39 a3.45 a4.21 a6.37 a2.10 a6.13 a4.12 a8.12 a1.11 a1.5 a2.24 a4.39 a4.20 a2.14 a4.27 a2.6 a1.7 a6.18 c56 a40.7 a1.0 a12.12 a6.8 c77 a1.2 a6.15 a2.0 a12.0 c68 a2.1 e8 a12.15 a6.41 e13 e14 e11 e2 e6 e5 e12 a40.41 a8.26 e15 e9 e1"}}
tests_sha256: "73f3774b4a180fabdd8bcd4215f68412e75d1f44277e33f467aadf598a2f73ee"
