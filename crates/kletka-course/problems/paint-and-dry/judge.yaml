number: 1110
rating: 1500
tags: [greedy, sorting]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: a: 1..10^4, b: 1..10^6
examples:
  - {input: "3\n2 1\n3 6\n1 4", output: "9"}
  - {input: "2\n1 2\n5 3", output: "8"}
extra_tests:
  - "2\n1 5\n9 4"
  - like: |
      n: 5..30
      repeat n: a: 1..20, b: 1..200
mistakes:
  last-toy-only:
    find: "max(ready, clock + dry)"
    replace: "clock + dry"
    ru: "Игрушка, раскрашенная последней, не обязательно высохнет последней."
    en: "The toy painted last need not be the last to dry."
  quick-painting-first:
    find: "toys.sort()"
    replace: "toys.sort(key=lambda t: t[1])"
    ru: "Вы начинаете с тех игрушек, которые быстрее раскрасить. Но на всю роспись в любом порядке уйдёт одно и то же время."
    en: "You start with the toys that are quickest to paint. But all the painting takes the same time in any order."
  by-total-time:
    find: "toys.sort()"
    replace: "toys.sort(key=lambda t: t[0] - t[1])"
    ru: "Сортировка по сумме росписи и сушки не всегда лучшая. Сравните оба порядка для игрушек (1, 5) и (9, 4)."
    en: "Sorting by painting plus drying is not always best. Compare both orders for the toys (1, 5) and (9, 4)."
seeds: {"numbers":"0 1000 2 1","groups":{"secret":"e0 a2.6 a1.0 a1.16 c0 c84 a1000.1 a3.41 a2.23 a2.1 c120 a3.6 c97 c122 a4.0 e2 a4.18 e3 a4.53 c70 a4.36 a4.44 a8.42 c51 a6.46 a3.23 a1000.57 a8.24 a6.13 c45 a6.30 a40.1 c10+116 c148 a12.35 a8.6 c10 c10+36 c147+138 c147 c147+106 c147+10 c22 e5 a1000.6 c76 c95 a12.19 a1000.37+82 a1000.37+66 a1000.37 e4 a12.10 a12.2 a1000.49+27 a1000.49 a40.30 a40.51+19 a40.51 a40.30+126 a40.30+46 a40.14 a40.31 a1000.28 a1000.15+151 a1000.15+55 a1000.15 e10 e13 e11 a1000.69+95 a1000.69 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "a083c05f3dcf43d09f23b711d4ec4d22bf85d189c5fe86093a2df7bc22902383"
