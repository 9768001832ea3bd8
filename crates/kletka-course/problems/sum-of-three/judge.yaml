number: 102
rating: 120
tags: [arithmetic]
aliases: [Сумма трёх чисел, Sum of three numbers]
time_limit: 1
solution: solution.py
input: |
  a: -10^6..10^6
  b: -10^6..10^6
  c: -10^6..10^6
examples:
  - {input: "20\n30\n15", output: "65"}
  - {input: "10\n-40\n5", output: "-25"}
extra_tests:
  - "1000000\n1000000\n1000000"
  - "-1000000\n-1000000\n-1000000"
  - "0\n0\n0"
mistakes:
  glued:
    find: "a = int(input())\nb = int(input())\nc = int(input())"
    replace: "a = input()\nb = input()\nc = input()"
    ru: "Числа не сложились, а склеились: из 20, 30 и 15 вышло 203015. Введённый текст нужно сначала превратить в числа."
    en: "The numbers were glued together instead of added: 20, 30 and 15 gave 203015. Turn the text that you read into numbers first."
  only-two:
    find: "a + b + c"
    replace: "a + b"
    ru: "В сумму попали только два первых числа, а раундов было три."
    en: "Only the first two numbers are added, but there were three rounds."
  extra-words:
    find: "print("
    replace: "print(\"Sum:\", "
    ru: "Кроме числа программа выводит пояснение. В ответе должна быть только сумма."
    en: "The program prints a label as well as the number. The answer must be the sum alone."
seeds: {"groups":{"secret":"e0 a6.48 a1.4 a4.48 a1.1 a6.20 a2.19 a4.5 a3.39+62 a2.19+60 a1000.23 a6.36 a1.13 a6.36+61 a1.13+17 a2.13 a1.14 a2.4 a40.42 a3.39 a2.37 a8.13 a4.24 a8.38 a1.17 a1.11 a3.39+78 a2.27 a8.19 a12.32 a6.27 a12.3+71 a8.12 a1000.9 a3.51 a4.47 a12.3+23 a12.3 a12.1 a4.15 a1.0 a1.0+37 a6.38+6 a6.38 a40.53 a3.26 a1000.0 e13 a1.13+97 c131 c67 a40.0 a40.0+84 a1000.33 c66+153 a40.1 a40.1+35 c106 c3 e15 c92 e8 e14 c32 e6 c69 e12 e9 a1000.68 c138 a1000.22 c42 e11 e5 e2 e1"}}
tests_sha256: "b9e73ec496320b8eddabd23d166b1a58723563abfe1d850f7e1c16df3f9b38f7"
