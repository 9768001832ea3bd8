number: 405
rating: 500
tags: [sequences, loops]
aliases: [Длина последовательности]
time_limit: 1
solution: solution.py
input: |
  repeat 0..1000 until 0: x: 1..30000
examples:
  - {input: "12\n5\n12\n0", output: "3"}
  - {input: "0", output: "0"}
mistakes:
  counts-the-zero:
    find: "count = 0"
    replace: "count = 1"
    ru: Ответ на единицу больше верного. Завершающий ноль — не вагон, считать его не нужно.
    en: Your answer is one too large. The closing zero is not a wagon and must not be counted.
  adds-the-numbers:
    find: "count += 1"
    replace: "count += x"
    ru: Найдена общая масса вагонов, а нужно их количество.
    en: You have found the wagons' total mass, but the question is how many there are.
  first-number-lost:
    find: "count += 1\n    x = int(input())"
    replace: "x = int(input())\n    if x != 0:\n        count += 1"
    ru: Один вагон потерялся. Проверьте, учтено ли число, которое прочитано до цикла.
    en: One wagon has gone missing. Check that the number read before the loop is counted.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.3 a1.0 a1.12 c30+82 a2.14 a1.0+17 c30 c30+50 a3.14 a40.28+9 a40.28 a40.28+41 c63 a6.16+35 a6.16 a6.16+3 c103 c72+88 c72 c72+24 a40.22 a3.14+122 c72+152 a2.2 a40.28+105 a4.52 a2.20+95 a1000.59+59 a1000.59 c49+141 c49 c30+130 a1000.59+43 a1000.31 a1000.31+70 c117 c105 a3.5 e3 a4.7 a2.26 a8.49 a4.40 a3.33 a8.3 a12.8 c35 c149 a6.31 a6.50 c87 a4.26 a1000.20 a40.39 a6.13 a8.31 a8.11 c5 a12.26 e5 e4 a40.4 a40.20 a40.48 a1000.44 e10 a1000.2 e13 e11 a1000.62 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "2cbfb86f930c71ee9a71da6f11a89ac61f8a6059578fd12d79b2c47fff42f966"
