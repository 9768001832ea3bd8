number: 305
rating: 460
tags: [loops, sequences]
aliases: [Количество нулей]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: x: -1000..1000
examples:
  - {input: "5\n0\n3\n-1\n0\n10", output: "2"}
  - {input: "2\n4\n-4", output: "0"}
extra_tests:
  - "1\n0"
  - like: |
      n: 900..1000
      repeat n: x: -1..1
  - like: |
      n: 1000..1000
      repeat n: x: 0..0
mistakes:
  counts-early-trains:
    find: "x == 0"
    replace: "x <= 0"
    ru: Посчитаны и отрицательные числа. Электричка, которая пришла раньше срока, пришла не по расписанию.
    en: Negative numbers are counted too. A train that came early was not exactly on time.
  adds-the-number:
    find: "count += 1"
    replace: "count += x"
    ru: Ответ всегда получается нулевым. Проверьте, что вы прибавляете к счётчику, когда встречаете ноль.
    en: Your answer is always zero. Check what you add to the count when you meet a zero.
  never-above-one:
    find: "count += 1"
    replace: "count = 1"
    ru: Программа замечает, что ноль был, но не считает, сколько раз. Каждый ноль должен увеличивать счётчик.
    en: Your program notices that there was a zero, but not how many. Every zero must increase the count.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.0 a2.1 a2.32 a2.12 e2 a3.56 a2.19 c73 e1 c140+40 c140+104 c31 c26 a4.48 a3.4 a3.21 c86 c58+50 a12.14 a3.39 a4.21 a4.21+111 a4.14 c147 a40.24 a3.55+60 c93 a6.36 c65 c40 a3.33 a4.23 c5 a6.13 c4 a6.37 a1000.22 e5 a6.33 a6.33+153 a6.33+41 c131 a12.36 a1000.32+83 a1000.32 a40.23 c83 e4 c4+11 a8.39 a8.14 a1000.50 a8.6 a8.29 a8.52 e3 a8.52+37 a8.4 a40.4 a12.10+4 a12.9 a12.33 a12.10+132 a40.50 a12.10+20 a40.32 a40.32+61 a1000.2 a1000.53 e13 e15 e14 e9 e8 e6 e12 e7 e11 e10"}}
tests_sha256: "c2d5c5ccb487b02e3ac4610dcd38d44ce879906bc07d74ccb3fb291a07fe21d5"
