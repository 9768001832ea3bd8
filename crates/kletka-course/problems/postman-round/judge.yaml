number: 1308
rating: 1500
tags: [brute-force, recursion]
aliases: [Задача коммивояжёра, Перебор перестановок, Travelling salesman]
time_limit: 1
solution: solution.py
input: |
  n: 1..8
  repeat n: x: -100..100, y: -100..100
examples:
  - {input: "3\n3 0\n0 2\n3 2", output: "10"}
  - {input: "1\n-2 1", output: "6"}
extra_tests:
  - like: |
      n: 7..8
      repeat n: x: -100..100, y: -100..100
mistakes:
  no-way-back:
    find: "abs(here_x) + abs(here_y)"
    replace: "0"
    ru: "После последнего дома почтальон должен вернуться на почту."
    en: "After the last house the postman must return to the post office."
  mark-not-removed:
    find: "            visited[i] = False\n"
    replace: ""
    ru: "Вы проверяете только один порядок домов. После рекурсивного вызова отметку нужно снять."
    en: "You try only one order of the houses. Remove the mark after the recursive call."
  nearest-first:
    find: "    for i in range(n):\n        if not"
    replace: "    for i in [min((abs(x[j] - here_x) + abs(y[j] - here_y), j) for j in range(n) if not visited[j])[1]]:\n        if not"
    ru: "Идти каждый раз к ближайшему дому не всегда выгодно. Домов мало, переберите все порядки."
    en: "Always going to the nearest house is not always best. There are few houses, so try every order."
seeds: {"numbers":"0 8 1000000000 1","groups":{"secret":"e0 a1.9 a1.4+72 a2.0 c102 c145 c119 a1.0 a2.27 a40.49 c42 e2 a3.13 a3.13+13 a3.32 c85 a2.35 a2.10 c8 a2.19 a3.40 e1 a3.56 c16 c110 c25 a12.7 a3.14 a4.56 a4.48 a6.15 a4.7 c128 a1000.59 a3.48 a4.32 a3.24 a1000.51 a4.40 c50 a8.15 a1000.43 a1000.67 a4.23 c59 a8.56 a6.47 a1000.0 c93 a8.7 e5 a12.15 c76 a40.25 a8.24 a6.31 a1000.18 a1000.27 a12.23 a8.48 a6.7 a6.39 e4 a40.41 a8.40 a1000.35 a12.31 e3 a40.17 a40.9 e15 e13 e14 e8 e6 e9 e12 e11 e7 e10"}}
tests_sha256: "d4079bec6c5f4ce79994b8d295096cfdf4c7ea9483ce604091d2d1a4381fc8d2"
