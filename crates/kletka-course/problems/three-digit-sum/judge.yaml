number: 107
rating: 250
tags: [arithmetic, digits]
aliases: [Сумма цифр трёхзначного числа]
time_limit: 1
solution: solution.py
input: |
  n: 100..999
examples:
  - {input: "472", output: "13"}
  - {input: "500", output: "5"}
extra_tests:
  - "109"
  - "190"
mistakes:
  tens-with-hundreds:
    find: "n // 10 % 10"
    replace: "n // 10"
    ru: "Вместо средней цифры в сумму попало число из двух первых цифр. Выведите три слагаемых по отдельности и проверьте каждое."
    en: "The sum includes the number made of the first two digits instead of the middle digit. Print the three terms separately and check each."
  tens-with-units:
    find: "n // 10 % 10"
    replace: "n % 100"
    ru: "Вместо средней цифры в сумму попало число из двух последних цифр. Из него нужно ещё убрать единицы."
    en: "The sum includes the number made of the last two digits instead of the middle digit. Its units still have to go."
seeds: {"numbers":"100 10","groups":{"secret":"e0 a1.6 e13 a1.18 a2.8 a2.21 a1.12 a1.16 a1.0 a2.33 a12.12 a4.52 a8.33 e9 a2.17 a1.7 a6.25 c77 e15 c28 a3.33 a3.30 a3.18 a4.7 a1000.41 c137 a12.13 a6.9 a2.26 a40.25 c2 a8.1 c89 a12.28 a40.19 e12 a4.36 a40.22 c24 e6 c50 a1000.3 a1000.11 a40.45 a1000.43 c107 c85 a6.34 a8.15 a1000.10 a1000.54 a1000.5 a3.1 a8.54 a6.51 a40.21 a40.20 a1000.31 a40.28 a2.1 c3 e8 a40.49 a1000.35 e5 a1000.47 c73 e14 a8.25 a1000.66 a8.47 a40.53 a40.27 e11 e2"}}
tests_sha256: "a6da58fca045057128ecc2bc74edcc4e4e2c5b49f8bbdf4c861ce4112896a221"
