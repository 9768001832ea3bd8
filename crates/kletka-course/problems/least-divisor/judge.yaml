number: 402
rating: 440
tags: [loops, number-theory]
aliases: [Наименьший делитель, Минимальный делитель]
time_limit: 1
solution: solution.py
input: |
  n: 2..10^6
examples:
  - {input: "15", output: "3"}
  - {input: "13", output: "13"}
extra_tests:
  - "999983"
  - "994009"
  - "988027"
  - "121"
  - "49"
mistakes:
  starts-from-one:
    find: "d = 2"
    replace: "d = 1"
    ru: На единицу делится любое число, но строй в одну шеренгу не подходит. Нужен делитель больше 1.
    en: Every number is divisible by 1, but a single row will not do. The divisor must be greater than 1.
  one-try-only:
    find: "while"
    replace: "if"
    ru: Программа проверяет только двойку и на этом останавливается. Проверку нужно повторять, пока делитель не найдётся.
    en: Your program tries only 2 and then gives up. It must keep trying until it finds a divisor.
  nothing-for-prime:
    find: "d = 2\nwhile n % d != 0:\n    d += 1\nprint(d)"
    replace: "for d in range(2, n):\n    if n % d == 0:\n        print(d)\n        break"
    ru: Для простого числа программа ничего не выводит. Число делится и само на себя, так что ответ есть всегда.
    en: For a prime your program prints nothing. A number is divisible by itself, so there is always an answer.
seeds: {"numbers":"2 0 1","groups":{"secret":"e0 a2.2 a1.0 a8.29 a3.26 a3.16 e13 a12.9 a4.35 a2.20 a40.39 a6.16 c91 c26 a1.7 a1000.28 a6.51 a1000.40 c84 a40.1 c109 c68 a6.1 a12.28 a1000.49 a3.39 a40.48 c137 a8.15 a12.17 a1000.59 c12 c16 c2 e9 c58 c49 e15 a1000.45+16 a1000.45+51 a1000.45 a1000.45+114 a1000.45+100 a40.18 c129 c121 a40.18+70 a1000.10 a40.19 a40.44 e12 e6 a1000.33 a40.12 a1000.54+27 a1000.54 a40.54+81 a40.54+137 a40.54 a1000.2 a1000.68 a1000.60 a1000.60+106 e8 a40.23 a1000.14 c96 e5 e14 c32 c59 c59+10 c59+31 e11 e2"}}
tests_sha256: "9ddf986af159c526935a7e970656c7d256117d9d1ce0aca845e1b56b41a74fa0"
