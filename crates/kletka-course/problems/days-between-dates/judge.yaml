number: 805
rating: 850
tags: [functions, loops]
aliases: [Разность дат]
time_limit: 1
solution: solution.py
input: |
  d1: 1..31, m1: 1..12, y1: 1900..2100
  where d1 <= 28 or (m1 != 2 and d1 <= 30 + (m1 + m1/8) % 2) or (d1 == 29 and y1 % 4 == 0 and y1 != 1900 and y1 != 2100)
  d2: 1..31, m2: 1..12, y2: 1900..2100
  where d2 <= 28 or (m2 != 2 and d2 <= 30 + (m2 + m2/8) % 2) or (d2 == 29 and y2 % 4 == 0 and y2 != 1900 and y2 != 2100)
examples:
  - {input: "30 12 2023\n2 1 2024", output: "3"}
  - {input: "1 3 2024\n28 2 2024", output: "2"}
  - {input: "28 2 1900\n1 3 1900", output: "1"}
extra_tests:
  - "1 1 1900\n31 12 2100"
  - "29 2 2000\n29 2 2000"
  - "28 2 2000\n1 3 2000"
  - "28 2 2100\n1 3 2100"
  - "29 2 2020\n1 3 2021"
  - "31 12 1999\n1 1 2001"
  - "15 1 2024\n15 1 2025"
  - "1 1 2023\n1 2 2023"
  - "1 1 2023\n1 3 2023"
  - "1 1 2023\n1 4 2023"
  - "1 1 2023\n1 5 2023"
  - "1 1 2023\n1 6 2023"
  - "1 1 2023\n1 7 2023"
  - "1 1 2023\n1 8 2023"
  - "1 1 2023\n1 9 2023"
  - "1 1 2023\n1 10 2023"
  - "1 1 2023\n1 11 2023"
  - "1 1 2023\n1 12 2023"
mistakes:
  every-fourth-year:
    find: " and (y % 100 != 0 or y % 400 == 0)"
    replace: ""
    ru: "Годы 1900 и 2100 делятся на 4, но они не високосные."
    en: "The years 1900 and 2100 are divisible by 4, but are not leap years."
  year-2000:
    find: "(y % 100 != 0 or y % 400 == 0)"
    replace: "y % 100 != 0"
    ru: "Потерян один день в 2000 году. Он делится на 400, поэтому високосный."
    en: "A day of the year 2000 is missing. It is divisible by 400, so it is a leap year."
  current-month-added:
    find: "range(1, m)"
    replace: "range(1, m + 1)"
    ru: "Вы прибавляете и текущий месяц целиком, а он ещё не закончился."
    en: "You add the whole of the current month, though it is not over yet."
  negative:
    find: "abs(day_number(d2, m2, y2) - day_number(d1, m1, y1))"
    replace: "day_number(d2, m2, y2) - day_number(d1, m1, y1)"
    ru: "Первая дата может быть позже второй, а ответ отрицательным не бывает."
    en: "The first date may be later than the second, and the answer is never negative."
seeds: {"numbers":"4 0 100 400 2 29 28 6 9 11 30 31 1900 1 365","groups":{"secret":"e0 a8.22+157 c54 e13 c127 a4.30 a1.6 a2.18 a6.54 a40.6 a40.38 a6.37 a8.22+109 c14 c24 a6.16 a8.17 a8.17+30 a6.56 a3.54 a1000.26+136 a1000.26 a1000.26+24 c43 a3.54+10 a2.16 a40.6+76 c43+83 a6.44 a6.9 c43+3 a8.22+45 a1.16+81 a1.16 a3.52 a1.0 e5 e15 a1000.26+40 a12.4 a12.9+150 a1000.56 a1.16+129 a3.20 c89+107 c89+59 c89 a12.9 e6 a1000.15 a1000.54 a40.54 a4.35 a8.54 a2.7+82 a3.14 e9 a1000.35 a2.7 c36 c50 c110 e12 a1000.26+152 a40.3 e8 e14 a1000.50 e11 a8.22+29 a40.16 a3.16+79 a3.16 a3.16+31 e2"}}
tests_sha256: "cb188b149b3c5af0c5b6d1c9de08415df796a52882bc38ec7fdf219e71b1a46e"
