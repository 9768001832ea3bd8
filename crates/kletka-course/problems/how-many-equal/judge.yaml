number: 205
rating: 330
tags: [conditions]
aliases: [Сколько совпадает чисел, Equal numbers]
time_limit: 1
solution: solution.py
input: |
  a: -1000..1000
  b: -1000..1000
  c: -1000..1000
examples:
  - {input: "7\n7\n7", output: "3"}
  - {input: "5\n-2\n5", output: "2"}
  - {input: "1\n2\n3", output: "0"}
extra_tests:
  - "4\n4\n9"
  - "9\n4\n4"
  - "9\n9\n4"
  - "4\n9\n9"
  - "4\n9\n4"
  - "0\n0\n0"
  - "1\n1\n1"
  - "3\n5\n0"
  - "3\n3\n1"
  - "5\n-5\n0"
  - "-1000\n-1000\n-1000"
mistakes:
  ends-not-compared:
    find: " or a == c"
    replace: ""
    ru: "Совпадать могут не только соседние числа. Вы не сравнили первое с третьим."
    en: "It is not only neighbours that can match. You have not compared the first number with the third."
  pair-first:
    find: "if a == b and b == c:\n    print(3)\nelif a == b or b == c or a == c:\n    print(2)"
    replace: "if a == b or b == c or a == c:\n    print(2)\nelif a == b and b == c:\n    print(3)"
    ru: "Среди трёх равных чисел есть и пара равных, поэтому до ответа 3 дело не доходит. Подумайте о порядке проверок."
    en: "Three equal numbers include an equal pair, so you never reach the answer 3. Think about the order of the tests."
  chained:
    in: solution.cpp
    find: "a == b && b == c"
    replace: "a == b == c"
    ru: "В C++ запись a == b == c сравнивает с числом c результат первого сравнения: 0 или 1. Нужны два сравнения, соединённые через «и»."
    en: "In C++, a == b == c compares c with the result of the first comparison, which is 0 or 1. You need two comparisons joined by \"and\"."
seeds: {"numbers":"3 2 0","groups":{"secret":"e0 a2.15 c0 a40.15 a4.7 a2.18 a1.3 a2.35 a2.35+104 a2.35+72 c62 a2.3 a3.19 a2.37 c41 a3.43 c84 a8.27+3 a8.27 c105 a8.8 a1.6 a3.44 a4.47 a4.44 a4.46 a6.14 a2.23 c15 a1.0 a1.3+17 a12.12 a6.8 a3.16 c65 a12.2 a1000.45 a40.46 a40.46+134 a6.8+108 a8.21+2 a8.30 e13 a4.17 a1000.40+39 a1000.40 a1000.16 a3.40+37 a3.40 a40.46+38 a8.21 a40.40 a1000.40+55 a1000.41+78 e15 e8 a40.51 a40.15+75 a1000.72 e6 e12 a40.5 e9 a8.50 e14 e11 e5 a40.22 a40.22+58 a1000.41 a6.16 a40.25 a1000.59 e2 a1000.8 e1"}}
tests_sha256: "3c4108652c9e9c87334283213df674650a4990721e827cd7aa7a04ba90b88bc8"
