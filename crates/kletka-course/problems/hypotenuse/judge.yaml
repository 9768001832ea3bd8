number: 503
rating: 500
tags: [real-numbers, geometry]
aliases: [Гипотенуза, Теорема Пифагора, Hypotenuse, Pythagoras]
time_limit: 1
solution: solution.py
input: |
  a: 1..1000
  b: 1..1000
examples:
  - {input: "3\n4", output: "5.000000"}
  - {input: "1\n1", output: "1.414214"}
extra_tests:
  - "1000\n1000"
  - "1\n1000"
  - "999\n998"
  - "100\n101"
mistakes:
  no-root:
    find: "sqrt(a * a + b * b)"
    replace: "a * a + b * b"
    ru: "Вы нашли квадрат длины. Осталось извлечь из него корень."
    en: "You have found the square of the length. It remains to take its root."
  caret:
    find: "a * a + b * b"
    replace: "a ^ 2 + b ^ 2"
    ru: "Знак ^ в Python и C++ — не возведение в степень, а совсем другая операция. Умножьте число само на себя."
    en: "In Python and C++ the sign ^ is not a power but a quite different operation. Multiply the number by itself."
  rounded:
    find: ".6f"
    replace: ".2f"
    ru: "Ответ слишком грубо округлён. Выводите хотя бы шесть знаков после точки."
    en: "The answer is rounded too roughly. Print at least six decimal places."
seeds: {"numbers":"0 6","tolerance":{"absolute_digits":6,"relative_digits":6},"groups":{"secret":"e0 a1.4 a2.12 a4.14 a2.4 a6.10 a4.32 e13 a3.39 a8.38 a2.20 a3.5 a40.52 a1.0 a12.31 a3.48 a3.14 a4.52 a12.0 a6.5 a8.20 a3.21 a12.9 c28 a40.48 c60 a40.7 c148 a6.26 c84 a1.12 a4.19 c4 c10 a12.21 a12.25 c72 a8.32 a1000.11 a40.31 a6.33 a1000.20 c109 c116 a6.39 a12.4 a40.17 a8.46 c95 a40.39 c123 c89 a1000.53 e9 a3.55 c45 a1000.75 e6 e15 c34 a1000.41 a1000.57 a40.25 a1000.0 e12 a8.0 a1000.15 a1.5+75 a1000.31 e8 e5 a1000.66 e14 e11 e2"}}
tests_sha256: "0776974df62f5fc8e5037d134eb047f33c5c2a2b644858631de27509851bbb01"
