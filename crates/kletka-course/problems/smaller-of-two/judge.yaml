number: 201
rating: 200
tags: [conditions]
aliases: [Минимум из двух чисел, Minimum of two numbers]
time_limit: 1
solution: solution.py
input: |
  a: -10^9..10^9
  b: -10^9..10^9
examples:
  - {input: "7\n3", output: "3"}
  - {input: "-12\n-5", output: "-12"}
  - {input: "4\n4", output: "4"}
extra_tests:
  - "9\n10"
  - "100\n25"
  - "-1000000000\n1000000000"
  - "1000000000\n999999999"
  - "0\n0"
mistakes:
  larger:
    find: "a < b"
    replace: "a > b"
    ru: "Выводится большее число, а нужно меньшее. Проверьте знак сравнения."
    en: "You print the larger number instead of the smaller. Check the comparison sign."
  equal-forgotten:
    find: "else:"
    replace: "elif b < a:"
    ru: "Когда числа равны, программа ничего не выводит: этот случай не попал ни в одну ветку."
    en: "When the numbers are equal the program prints nothing: no branch covers that case."
  compared-as-text:
    find: "a = int(input())\nb = int(input())"
    replace: "a = input()\nb = input()"
    ru: "Числа сравниваются как текст, по первым символам, и 10 оказывается меньше 9. Превратите введённое в числа."
    en: "The numbers are compared as text, by their first characters, so 10 comes out less than 9. Turn the input into numbers."
seeds: {"groups":{"secret":"e0 a1.4 a3.22 a1.4+17 a1.1 a3.34 a40.15 a3.24 a2.2 a2.11 a1.3 a4.34 a8.53 a3.4 a3.12 a8.31 a6.18 a6.50 a8.32 a2.13 a8.33+6 a12.10 a8.33 a8.33+70 a4.45+30 a12.33 a1.5 a6.38 a2.25 a1.0 a4.49 a3.48 a3.42 a6.43 a6.43+41 a4.45 a40.10 a4.45+46 a40.55 e13 a6.43+105 a4.55+87 a8.47 a1000.48+56 a1000.48 a1000.48+24 a8.25 a12.28 a1000.47 a40.7+52 a40.7 c127 c72 c27 c113 e8 c132 a40.51 c26 c39 c77 e12 c148 a40.0+149 e15 e9 e14 a40.0 e11 c55 e6 e5 a40.47 e2 a1000.27 e1"}}
tests_sha256: "dce5f9d76475dd7ec53840fc8357f4524f4f5be53522f295ec810236ca40787d"
