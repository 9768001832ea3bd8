number: 506
rating: 600
tags: [real-numbers, loops]
time_limit: 1
solution: solution.py
input: |
  h: 1..100
  p: 1..99
  n: 1..50
examples:
  - {input: "8\n50\n3", output: "20.000000"}
  - {input: "5\n70\n1", output: "5.000000"}
  - {input: "1\n33\n3", output: "1.877800"}
extra_tests:
  - "100\n99\n50"
  - "1\n1\n50"
  - "97\n83\n17"
mistakes:
  only-down:
    find: "2 * height"
    replace: "height"
    ru: "Между двумя ударами мяч проходит одну и ту же высоту дважды: вверх и вниз."
    en: "Between two bounces the ball covers the same height twice: up and then down."
  whole-division:
    find: "p / 100"
    replace: "p // 100"
    ru: "Дробная часть высоты теряется. Делить нужно не нацело, а хранить высоту — в вещественной переменной."
    en: "The fractional part of the height is lost. Do not use whole division, and keep the height in a real variable."
  extra-bounce:
    find: "range(n - 1)"
    replace: "range(n)"
    ru: "Посчитан лишний отскок. К первому удару мяч ещё ни разу не отскочил."
    en: "You count one rebound too many. At the first bounce the ball has not yet rebounded at all."
  from-first-height:
    find: "height * p"
    replace: "h * p"
    ru: "Все отскоки получились одинаковыми. Проценты берутся от предыдущей высоты, а не от начальной."
    en: "All your rebounds are the same. The percentage is of the previous height, not the first."
seeds: {"numbers":"1 100 2 0 6","tolerance":{"absolute_digits":6,"relative_digits":6},"groups":{"secret":"e0 a2.6 a8.22 a1000.58 a1.4 a1.10 a4.3 a2.29 a40.52+73 a1.8 c117 c66 a6.50 c141 a8.27 a40.52+89 a40.52 a6.6 a4.34 a6.52 c44 a2.8 c88 a3.43 a12.30 a1.1 a1.1+113 a12.7 a12.7+142 a6.11 a8.5+101 a1.1+1 a6.0 c103+150 a6.40 c27 e13 c122 c122+13 c103 c103+134 a4.4+39 a4.4 a4.4+23 c103+70 a8.46 a1.0 a4.8 a40.48 a3.1 a1000.75 a8.27+42 a40.10 e9 c112 a3.20 a12.7+126 a8.5 a12.14 c20 e6 c142 e15 e5 e14 e11 a1000.32 a8.21 e12 a12.6 e8 a6.28 a1000.12 a1000.55 e2"}}
tests_sha256: "ee73044e40ddec24389bc2db9ff880547efb81030d6c3f07ccd54c1761e033f5"
