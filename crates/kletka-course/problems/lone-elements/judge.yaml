number: 714
rating: 860
tags: [arrays, brute-force]
aliases: [Уникальные элементы]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: -1000..1000
examples:
  - {input: "7\n9 4 7 4 1 4 3", output: "9 7 1 3"}
  - {input: "5\n-2 0 5 2 5", output: "-2 0 2"}
extra_tests:
  - "4\n1 2 2 1"
  - like: |
      n: 8..20
      a[n]: -5..5
  - like: |
      n: 1000..1000
      a[n]: -1000..1000 distinct
  - "259\n7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 1000 -1000"
mistakes:
  looks-right-only:
    find: "for x in a:\n    count = 0\n    for y in a:"
    replace: "for i in range(n):\n    x = a[i]\n    count = 0\n    for y in a[i:]:"
    ru: "Последнее из одинаковых чисел попадает в ответ. Ищите совпадения не только справа, но и слева."
    en: "The last of several equal numbers gets into your answer. Look for matches on the left as well as the right."
  counter-not-reset:
    find: "for x in a:\n    count = 0\n"
    replace: "count = 0\nfor x in a:\n"
    ru: "Дальше первого числа дело не идёт. Счётчик нужно обнулять для каждого элемента заново."
    en: "You never get past the first number. The counter must be reset for each element."
  sorted-output:
    find: "for x in a"
    replace: "for x in sorted(a)"
    ru: "Числа верные, но выведены по возрастанию. Нужно сохранить исходный порядок."
    en: "The numbers are right, but you print them in increasing order. Keep the original order."
seeds: {"numbers":"0 999 1","texts":[" "],"groups":{"secret":"e0 a1.9 a1.0 a2.30 a2.28 a3.28 a2.12 e2 c13 a3.29 a2.10 a2.3 a2.19 a2.15 a2.22 e1 a2.25 a12.7 a3.5 a3.2 a3.21+38 a3.26 a3.21+6 a3.21 a3.43 a2.17 a4.43 a8.19 a3.38 a4.0 a6.12 a3.48 c2 a3.42 a8.17 a6.17 a4.53 a4.42 c26 a4.14 a4.30 a3.23 a4.7 a6.36 c87 c15 c65 c15+78 a3.20 a4.20 a8.38 a8.48 e5 a4.55 a8.38+39 c9 a40.39 c40 a6.10 a6.14 a6.39 a6.26 a8.28 e4 e3 a8.9 a8.4 a40.30 a12.5 a12.11 e13 e15 e14 e9 e8 e6 e12 e7 e11 e10"}}
tests_sha256: "56ca4f054d76d3e7585ebb7d69932dae4791ad640eae0286dbea4d2d84355c3c"
