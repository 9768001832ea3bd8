number: 903
rating: 840
tags: [sets]
aliases: [Встречалось ли число раньше]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
  a[n]: -10^9..10^9
examples:
  - {input: "6\n4 9 4 4 -9 9", output: "NO\nNO\nYES\nYES\nNO\nYES"}
  - {input: "1\n0", output: "NO"}
extra_tests:
  - "5\n0 1 0 -1 1"
  - like: |
      n: 1000..2000
      a[n]: -500..500
mistakes:
  added-too-early:
    find: "    if x in seen:"
    replace: "    seen.add(x)\n    if x in seen:"
    ru: "Ответ всегда YES: число попадает в множество раньше, чем вы его там ищете, и находит само себя."
    en: "Your answer is always YES: the number goes into the set before you look for it, so it finds itself."
  only-previous:
    find: "    seen.add(x)"
    replace: "    seen = {x}"
    ru: "Программа помнит только предыдущее число, а повтор может встретиться и намного позже."
    en: "Your program remembers only the previous number, but a repeat may come much later."
  wrong/anywhere.py:
    ru: "Вы учитываете и те повторы, которые будут позже. При первом появлении числа ответ всегда NO."
    en: "You also count repeats that come later. The first time a number appears, the answer is always NO."
seeds: {"numbers":"1","texts":["YES","NO"],"groups":{"secret":"e0 a1.0 a1.7 a8.22+62 a2.5 a2.32 a2.11 a2.37+28 a2.37 a2.37+76 a3.40 a40.22 a2.19 a2.2+84 a2.2 c133 c90 a2.33 a6.27 c121 a4.54+38 a3.22 a3.2 a4.56 a4.54 a4.54+150 a3.6+113 a4.18 a3.38 a4.2 a3.6 a3.6+17 a3.35 a40.13 a4.53 a1000.39 c60 e2 a3.55 c128 a4.9 a6.36 e1 a3.55+45 a6.20 c29 a8.24 c19 c75 c38+91 c148 c38 a4.54+86 a40.7+89 a40.7 a8.28 a1000.14 a1000.59 a8.28+15 a40.47+71 e5 a40.47 a12.18 a40.23 a12.2 e4 e3 a1000.25 a1000.40 a1000.3 e13 e15 e14 e8 e9 e6 e12 e7 e11 e10"}}
tests_sha256: "67242be2d13c0496529487fd53b731eedb9b5c16d3c41c97ba65b0473cc4cfa2"
