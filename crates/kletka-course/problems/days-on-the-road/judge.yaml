number: 112
rating: 350
tags: [arithmetic]
aliases: [Автопробег, Округление вверх]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^4
  m: 1..10^6
examples:
  - {input: "30\n100", output: "4"}
  - {input: "25\n75", output: "3"}
  - {input: "40\n7", output: "1"}
extra_tests:
  - "1\n1000000"
  - "10000\n1000000"
  - "10000\n990001"
  - "10000\n10001"
  - "10000\n1"
  - "9999\n9999"
mistakes:
  rounded-down:
    find: "(m + n - 1) // n"
    replace: "m // n"
    ru: "Посчитаны только полные дни. На остаток пути тоже уйдёт день."
    en: "Only the full days are counted. The last stretch takes a day too."
  always-extra-day:
    find: "(m + n - 1) // n"
    replace: "m // n + 1"
    ru: "Когда путь делится на дневные переходы без остатка, у вас выходит лишний день."
    en: "When the route divides exactly into days, you count one day too many."
  plus-one:
    find: "(m + n - 1) // n"
    replace: "(m + 1) // n"
    ru: "Прибавить единицу перед делением хватало, когда делили на 2. Здесь до полного дневного перехода может недоставать гораздо больше."
    en: "Adding one before dividing was enough when the divisor was 2. Here the last stretch may be much further short of a full day."
seeds: {"numbers":"1","groups":{"secret":"e0 a2.34 a8.48 a2.5 e13 a2.2 a3.47 a4.37 c117 c38 a1000.39 a1.0 a1.0+65 a4.15 a1.1 a3.11 c82 a6.38 a4.19 a8.21 a40.48 a3.5+43 a1.0+17 c89+157 c148 c21 a40.52 c50 a8.36 c94 a1000.53 a40.20 a6.2 c146 a6.9 c73 c68+30 c129+56 c129 c3+138 c3+26 c3 a40.4 c60 c129+104 c3+10 a40.4+48 c60+114 a40.8+92 c129+152 a1000.30+132 a1000.11+22 a1000.11 a1000.30+52 a1000.30 a1000.11+70 c3+42 a12.17 a3.5+75 a40.1 a12.6 a1000.21 a1000.66 c3+122 e9 e6 e15 e12 e8 e5 a40.34 a1000.12 e14 e11 e2"}}
tests_sha256: "09b74d333e12a0a30ab0114c72e7e26a58096f82e7e8819c51d142baddcc2ce6"
