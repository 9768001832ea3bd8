number: 806
rating: 800
tags: [recursion, sequences]
aliases: [Разворот последовательности]
time_limit: 1
solution: solution.py
input: |
  repeat 0..100 until 0: x: 1..30000
examples:
  - {input: "4\n15\n8\n0", output: "0\n8\n15\n4"}
  - {input: "0", output: "0"}
mistakes:
  zero-lost:
    find: "    print(x)"
    replace: "        print(x)"
    ru: "В этой задаче завершающий ноль тоже нужно вывести, самым первым."
    en: "In this problem the closing zero must be printed too, first of all."
  prints-before:
    find: "    if x != 0:\n        unwind()\n    print(x)"
    replace: "    print(x)\n    if x != 0:\n        unwind()"
    ru: "Порядок не изменился. Своё число нужно выводить после рекурсивного вызова."
    en: "The order is unchanged. Print your own number after the recursive call."
  global-variable:
    find: "def unwind():\n"
    replace: "def unwind():\n    global x\n"
    ru: "Выводятся одни нули: переменная общая для всех вызовов. Объявите её внутри процедуры."
    en: "You print nothing but zeros, because all the calls share one variable. Declare it inside the procedure."
seeds: {"numbers":"0","groups":{"secret":"e0 a1.1 a1.0 a1.16 a1.0+99 a3.40 a2.26 a2.15 a4.56 a3.46+28 a3.46 a6.4 a12.17+120 a1000.34 a12.17 a2.16 a40.22 a2.2 a2.33 a3.8 a3.55 c72 c72+23 a1000.26 c72+55 a3.2 c104 c7 c90 c62 e3 c85+62 c70 c31 a1000.17 a1000.17+106 c43+150 c43 c43+70 c85 c85+14 a4.40 c85+46 a4.20 c98 a6.26 c17+9 c17+153 a6.40 c73 c1 c139 a8.8 c53 a8.14 a8.40 c22 e5 c27 e4 a12.1 a12.25 a40.30 a1000.58 a40.29 a40.55 a1000.28 a40.5 e10 e13 e11 e14 e15 e12 e8 e9 e6 e7"}}
tests_sha256: "fc44c619c12ec7a092175ff3ebec89fd43c6faa2e1f13055d5ebe582a95ceb0a"
