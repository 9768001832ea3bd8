number: 1109
rating: 1400
tags: [greedy, sorting]
aliases: [Задача о заявках, Activity selection, Movie festival]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
  repeat n: a: 1..10^9-1, b: a+1..10^9
examples:
  - {input: "5\n1 10\n5 7\n2 4\n3 6\n7 9", output: "3"}
  - {input: "3\n1 5\n4 6\n5 9", output: "2"}
extra_tests:
  - like: |
      n: 500..1000
      repeat n: a: 1..2000, b: a+1..a+9
  - "2\n1 2\n1 2"
mistakes:
  earliest-start:
    find: "meetings.sort()"
    replace: "meetings.sort(key=lambda m: m[1])"
    ru: "Встреча, которая раньше всех началась, может затянуться на весь день. Что важнее времени начала?"
    en: "The meeting that starts first may last all day. What matters more than the start?"
  needs-a-gap:
    find: "start >= free"
    replace: "start > free"
    ru: "На встречу можно прийти в тот самый момент, когда закончилась предыдущая."
    en: "You may join a meeting at the very moment the previous one ends."
seeds: {"numbers":"0 100000 2 1","groups":{"secret":"e0 a1.0 a1.12 a4.51+40 a2.5 a3.36 a2.32 a3.50 a2.3+150 a2.31 a6.42 a3.15+127 a40.56 a4.17 a2.2 a2.16 a3.47 c7 c6+109 c54 c33 a8.23+5 a3.10 c6+29 c115 a4.47 a6.3 a6.52 a4.15 e3 a4.32 a3.35+73 a3.16 c78 a1000.41+81 c97 e2 c67 a6.31 a40.13 a8.24 a6.13 c77+52 a12.14 a8.15 a8.37 c13 a8.53 a2.30+67 c38 a8.28 a6.2 a1000.43 c52 a1000.46 e5 a1000.21 a4.12+18 c123 c93 a12.33 a1000.66 c149 e4 a1000.32 a40.52 a40.33 a40.16 a40.5 e10 e13 e11 e15 e14 e9 e6 e8 e12 e7"}}
tests_sha256: "5f504053ecf175f05d863ab80ec3bd6ae57c7e55819b0c7f955d29f35aeb9113"
