number: 507
rating: 630
tags: [digits, loops]
aliases: [Цифровой корень, Digital root]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^9
examples:
  - {input: "9875", output: "2 3"}
  - {input: "19", output: "1 2"}
  - {input: "7", output: "7 0"}
extra_tests:
  - "9"
  - "10"
  - "18"
  - "55"
  - "99"
  - "199"
  - "999999999"
  - "999999991"
  - "1000000000"
mistakes:
  only-once:
    find: "while n >= 10:"
    replace: "if n >= 10:"
    ru: "Сумма цифр сама может оказаться многозначной. Тогда её цифры нужно сложить снова."
    en: "The sum of the digits may itself have several digits. They must then be added again."
  stops-at-ten:
    find: "n >= 10"
    replace: "n > 10"
    ru: "В числе 10 две цифры, так что останавливаться на нём рано."
    en: "The number 10 has two digits, so it is too early to stop there."
  counts-digits:
    find: "        n //= 10\n    n = total\n    steps += 1"
    replace: "        n //= 10\n        steps += 1\n    n = total"
    ru: "Счётчик растёт на каждой цифре. Один шаг — это сложение всех цифр числа."
    en: "Your counter grows with every digit. One step is adding all the digits of a number."
seeds: {"numbers":"0 10 1","texts":[" "],"groups":{"secret":"e0 a1.6 a1.2 a2.5 a2.2 a2.8 a2.21 a1.12 a1.16 a2.7 a1.0 a4.15 a8.13 a2.8+60 a3.16 a6.29 a3.20 a3.40 a40.11 a6.33 a4.35 c29 c29+55 a3.30 c54 a1.12+105 a1000.55 a6.29+29 a6.36 a1.4+0 e13 a2.17+35 a2.17+19 a2.17 a1000.40 a40.28 a1000.13+40 a1000.13 a1000.49 a1.0+20 a8.44 a8.50 a2.17+99 a8.15 a1.7 a12.26 a6.17 a1000.13+8 c28 c95 c81 a1.0+148 c103 a40.11+154 c44 a1000.59 e9 e15 a40.19 e12 a40.50 a1000.6 e6 a40.34 e8 a1000.22 a40.23 e5 e14 a1000.24 a40.17 a1000.72 c62 e11 e2"}}
tests_sha256: "b17efb906c787fcf252a913ddef3c0392952b5c2c86023b369660846cf0b061b"
