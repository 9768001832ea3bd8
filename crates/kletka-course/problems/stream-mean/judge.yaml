number: 410
rating: 580
tags: [sequences, loops, real-numbers]
aliases: [Среднее значение последовательности, Среднее арифметическое]
checker: rcmp6
time_limit: 1
solution: solution.py
input: |
  repeat 1..1000 until 0: x: 1..30000
examples:
  - {input: "120\n150\n0", output: "135.0"}
  - {input: "100\n90\n130\n0", output: "106.666667"}
extra_tests:
  - "10000\n10000\n10001\n0"
mistakes:
  whole-division:
    find: "total / count"
    replace: "total // count"
    ru: Дробная часть потеряна. Здесь нужно обычное деление, а не деление нацело. В C++ два целых числа всегда делятся нацело.
    en: The fraction has been lost. You need ordinary division here, not whole division. In C++, dividing two integers is always whole division.
  counts-the-zero:
    find: "count = 0"
    replace: "count = 1"
    ru: Сумма делится на число, которое на единицу больше нужного. Завершающий ноль — не яблоко.
    en: You divide the sum by one more than you should. The closing zero is not an apple.
  too-few-digits:
    in: solution.cpp
    find: "fixed << setprecision(6) << "
    replace: ""
    ru: Ответ почти верный, но слишком сильно округлён. Выводите хотя бы шесть знаков после точки.
    en: Your answer is nearly right, but rounded too roughly. Print at least six digits after the point.
seeds: {"numbers":"0 1 6","groups":{"secret":"e0 a1.0 a2.11 a3.41 a3.50 a2.15 a2.14 c36 a3.8 a3.12 a4.5 a4.43 a3.12+77 a3.21+57 a3.25 c56 a1000.19 c26 a3.21 e2 a3.4 c135 a4.15 c117 e3 a4.13+24 a4.23+95 a4.23 c17 c59 a4.13+152 a4.13+72 a12.14 a4.37 a6.35 a6.35+98 a40.25 c94 a8.41+131 a8.41+19 a8.41 a8.41+147 a8.41+83 a8.37 a6.20 e5 a8.55 a8.2 a6.39 e4 a40.6+78 a40.6 a40.6+30 a40.6+14 a40.42 a40.32+90 a40.32+138 a40.32+26 a40.32 a40.32+10 a40.9 a1000.63+71 a1000.63+135 a1000.63 a1000.63+23 a1000.63+55 e10 a1000.36 e13 e11 a1000.3 e15 e14 e12 a1000.54 e6 e9 e8 e7"}}
tests_sha256: "f948de202b434ec3396422b0f119654871b219ede3559712e68ba54405a8aa58"
