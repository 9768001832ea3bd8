number: 312
rating: 650
tags: [loops, combinatorics]
aliases: [Сумма факториалов]
time_limit: 1
solution: solution.py
input: |
  n: 1..20
examples:
  - {input: "3", output: "9"}
  - {input: "5", output: "153"}
extra_tests:
  - "13"
mistakes:
  adds-before-multiplying:
    find: "    product *= i\n    total += product"
    replace: "    total += product\n    product *= i"
    ru: Слагаемые отстают на один шаг, и n! в сумму не попадает. Проверьте порядок действий в цикле.
    en: Your terms lag one step behind, and n! never gets into the sum. Check the order of the actions in the loop.
  sum-starts-from-one:
    find: "total = 0"
    replace: "total = 1"
    ru: Ответ на единицу больше верного. Не посчитано ли первое слагаемое дважды?
    en: Your answer is one too large. Is the first term counted twice?
  only-last-term:
    find: "    total += product"
    replace: "total += product"
    ru: В сумму попал только последний факториал. Прибавлять нужно на каждом шаге цикла.
    en: Only the last factorial has got into the sum. You need to add at every step of the loop.
  short-integer:
    in: solution.pas
    find: "int64"
    replace: "longint"
    ru: Начиная с n = 13 числа не помещаются в 32-битный тип. И для факториала, и для суммы нужен int64 или long long.
    en: From n = 13 the numbers do not fit a 32-bit type. Both the factorial and the sum need int64 or long long.
seeds: {"numbers":"1 0","groups":{"secret":"e0 e15 a1.2 a2.5 a2.2 a2.8 e12 e6 a1.16 a3.4 e14 a4.8 a2.1 e8 e5 a3.30 a3.16 a1.17 e11 e2"}}
tests_sha256: "307bc92481eed715a67e68fef32355ab8f11fee155f6c2debd221fcc9f131d27"
