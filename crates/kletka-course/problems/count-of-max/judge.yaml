number: 414
rating: 670
tags: [sequences, loops]
aliases: [Количество максимумов]
time_limit: 1
solution: solution.py
input: |
  repeat 1..1000 until 0: x: 1..30000
examples:
  - {input: "4\n4\n9\n2\n9\n9\n0", output: "3"}
  - {input: "6\n1\n1\n0", output: "1"}
extra_tests:
  - like: |
      repeat 900..1000 until 0: x: 29997..30000
mistakes:
  count-not-reset:
    find: "count = 1"
    replace: "count += 1"
    ru: В ответ попали башни, которые были самыми высокими лишь на время. Когда рекорд побит, счёт начинается заново.
    en: Your answer includes towers that were the tallest only for a while. When the record is beaten, the count starts again.
  reset-to-zero:
    find: "count = 1"
    replace: "count = 0"
    ru: Ответ на единицу меньше верного. Башня, которая поставила новый рекорд, тоже получает флаг.
    en: Your answer is one too small. The tower that sets a new record gets a flag as well.
  counted-twice:
    find: "elif"
    replace: "if"
    ru: Ответ на единицу больше верного. Новый рекорд посчитан дважды, ведь после обновления число оказывается ему равным.
    en: Your answer is one too large. A new record is counted twice, since after the update the number also equals the record.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.0 a2.11 a3.41 a6.16 a3.19 c84 a6.41 a2.2 a2.17 a3.11 a3.4 a1000.41 e2 c107 a4.15 c51 e3 a4.11 a4.30 a8.30 a4.44 a4.35 a6.35 c21 c130 c93 a3.23 a4.32+60 a6.22 a6.13 c40 a8.41+30 a8.41+14 a1000.21+107 c64 a8.43 a8.11 a8.12 c4 a40.44 e5 a8.41+46 a40.17 a6.30+122 a12.36+9 a12.32 a12.25 e4 a12.1 a12.37 a1000.13 a12.18 a1000.24 a8.21 a40.26 a40.34+157 a40.34+141 a40.34+77 a40.34+29 a40.35 a40.16 a1000.7 a1000.67 a1000.73 a1000.3+131 a1000.51+87 e10 a1000.53 e13 e11 a1000.3+19 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "1c95ec764729e760628ca9f12d0d589d897f64f99eb6e3559126e3b89d1ac2f5"
