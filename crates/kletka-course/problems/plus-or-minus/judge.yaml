number: 1305
rating: 1300
tags: [brute-force, recursion]
aliases: [Расстановка знаков]
time_limit: 1
solution: solution.py
input: |
  n: 1..15, s: -300..300
  a[n]: 1..20
examples:
  - {input: "4 2\n3 1 2 2", output: "2"}
  - {input: "1 -5\n5", output: "0"}
  - {input: "3 1\n1 1 1", output: "2"}
extra_tests:
  - "15 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"
  - "1 5\n5"
  - "3 -4\n1 2 3"
  - like: |
      n: 12..15, s: -9..9
      a[n]: 1..9
mistakes:
  sign-before-first:
    find: "ways(1, a[0])"
    replace: "ways(0, 0)"
    ru: "Перед первым числом знак не ставится: оно всегда идёт с плюсом."
    en: "No sign goes before the first number: it is always added."
  stops-early:
    find: "    if i == n:"
    replace: "    if i == n or total == s:"
    ru: "Нужное значение должно получиться после всех чисел, а не где-то по дороге."
    en: "The value must be reached after all the numbers, not somewhere on the way."
  cuts-too-much:
    find: "    if i == n:"
    replace: "    if i == n or total > s:"
    ru: "Вы бросаете вариант, когда значение стало больше нужного. Но минусы ещё могут его уменьшить."
    en: "You give up when the value gets too large. But minuses can still bring it down."
seeds: {"numbers":"0 15 1","groups":{"secret":"e0 a4.51 a1.9 a2.18 a1.0 c24 a2.7 a3.32 a4.4 a3.28 a2.8 e1 e2 a3.3 a6.27 a2.25 c146 a1000.7 c69 a3.10 a4.10 a40.24 a3.48 c47 c107 a8.17 a40.1 a4.26 a1000.64 c80 a1000.27 a4.44 a40.4 c142 a6.40 a40.44 e5 e3 a6.0 a8.16 a6.31 c46 c39 e4 a6.33 a6.53 a8.6+95 a8.6 a8.41 c137 a1000.38+131 a1000.38+51 a8.53+59 a8.53+91 a1000.18 a1000.9+109 a40.17 a8.55 a12.11+82 a12.25 a12.34 a12.25+37 a40.48+9 a12.2 a1000.18+122 a1000.63+65 a1000.63+145 e10 a1000.9+29 e12 a1000.62 e13 e14 e9 e15 e11 e8 e6 a1000.60 e7"}}
tests_sha256: "ef78eae26efa8a59512ea7d1c81d3cb8d4a05145e1ad73f116210a144cc372e4"
