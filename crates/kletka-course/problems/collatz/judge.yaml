number: 505
rating: 560
tags: [loops, simulation]
aliases: [Гипотеза Коллатца, Сиракузская последовательность, Collatz sequence]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^6
examples:
  - {input: "6", output: "6 3 10 5 16 8 4 2 1"}
  - {input: "8", output: "8 4 2 1"}
  - {input: "1", output: "1"}
extra_tests:
  - "27"
  - "113383"
  - "159487"
  - "704511"
  - "837799"
  - "999999"
mistakes:
  no-last-one:
    find: "print(n)\n"
    replace: "print()\n"
    ru: "В конце не хватает единицы. На ней цикл останавливается, но вывести её тоже нужно."
    en: "The final 1 is missing. The loop stops there, but it must be printed too."
  real-division:
    find: "n //= 2"
    replace: "n /= 2"
    ru: "После деления числа стали дробными, с точкой. Делите нацело."
    en: "After the division your numbers are fractions, with a decimal point. Use whole division."
  start-lost:
    find: "while n > 1:\n    print(n, end=\" \")\n    if n % 2 == 0:\n        n //= 2\n    else:\n        n = 3 * n + 1\nprint(n)"
    replace: "while n != 1:\n    if n % 2 == 0:\n        n //= 2\n    else:\n        n = 3 * n + 1\n    print(n, end=\" \")\nprint()"
    ru: "Последовательность должна начинаться с самого числа n, а вы выводите его только после изменения."
    en: "The sequence must start with n itself, but you print it only after changing it."
  overflow:
    in: solution.cpp
    find: "long long n"
    replace: "int n"
    ru: "По дороге числа вырастают до десятков миллиардов, хотя начальное невелико. Нужен 64-битный тип."
    en: "On the way the numbers grow to tens of thousands of millions, although the first is small. You need a 64-bit type."
seeds: {"numbers":"1 2 0 3","texts":[" "],"groups":{"secret":"e0 a1.6 a2.5 a2.21 a1.0 a4.8 a8.29 e13 a12.9 a1000.11 c11 c127 a40.28 a6.26 a3.26 a12.28 a1000.49 a8.0 c65 c85 c15+137 c15+9 c15 c15+73 c50 c50+31 c50+127 c148+141 c148+125 c148 c148+109 a2.17+52 a2.17 a2.17+100 c89+7 e9 c89+103 c89 c89+135 c89+55 a1000.19+27 a1000.19 c49+54 c49+150 c49 c49+70 e15 c24 a1000.41+35 a1000.41 a1000.41+83 a1000.41+3 c1 a40.44 e12 a1000.6 c15+105 e6 c90 a1000.54 a40.54 a40.34 a1000.31+40 a1000.31 a1000.37 e8 a40.23 a40.23+14 e5 e14 a40.17 a40.0 a1000.72+28 e11 e2"}}
tests_sha256: "6d676741e560a8a94c79ba84b19bd0b62a873c239e672951a29ad034b2dec996"
