number: 110
rating: 310
tags: [arithmetic]
aliases: [Переполнение]
time_limit: 1
solution: solution.py
input: |
  a: 1..10^4
  b: 1..10^4
  c: 1..10^4
  k: 1..10^4
examples:
  - {input: "7\n5\n4\n2", output: "12"}
  - {input: "10\n10\n2\n3", output: "0"}
  - {input: "2000\n2000\n2000\n1", output: "8000000000"}
extra_tests:
  - "10000\n10000\n10000\n1"
  - "9999\n9998\n9997\n2"
  - "10000\n10000\n10000\n10000"
  - like: |
      a: 20..10^4
      b: 20..10^4
      c: 20..10^4
      k: 2..20
mistakes:
  by-volume:
    find: "(a // k) * (b // k) * (c // k)"
    replace: "a * b * c // (k * k * k)"
    ru: "Объём ящика делится на объём кубика, но щели у стенок кубиками не заполнить. Сколько кубиков встанет вдоль одного ребра?"
    en: "You divide the volume of the box by that of a cube, but cubes cannot fill the gaps by the walls. How many fit along one edge?"
  no-brackets:
    find: "(a // k) * (b // k) * (c // k)"
    replace: "a // k * b // k * c // k"
    ru: "Умножения и деления выполняются подряд слева направо, поэтому делится не сторона ящика, а целое произведение. Расставьте скобки."
    en: "Multiplications and divisions are done from left to right, so a whole product is being divided instead of one side. Add brackets."
  overflow:
    in: solution.cpp
    find: "long long"
    replace: "int"
    ru: "Ответ бывает больше двух миллиардов и не помещается в обычный целый тип. Считать нужно в 64-битных числах."
    en: "The answer can exceed two thousand million, which is too much for the ordinary integer type. Calculate in 64-bit numbers."
seeds: {"groups":{"secret":"e0 a40.52 a1.1 a1.15 a6.18 a2.14 a40.15 a3.12 a4.18 a1.1+3 a6.19 a2.16 a3.22 a1.0 a2.23 a3.56+138 a3.56 a12.9+103 a12.9 a3.11 a6.29+81 a6.29 a6.29+1 a6.29+33 a4.45 e13 a40.35 a1000.8 a3.16+28 a4.35 a3.16+108 a3.56+42 a6.29+17 a40.18+120 a40.18+24 a1000.15 a1000.15+69 a1000.53 a40.18+152 a1000.13+128 a1000.13 a1000.70+132 a1000.13+48 a1000.70+116 a1000.70 a1000.70+84 a40.18+8 a1000.70+100 c62+107 c62+59 c62+91 e15 e9 e6 a40.5 c19 e5 e11 e12 c137 a40.12 a1000.54 a8.54 a8.7 c28 c110 e8 a1000.35+70 e14 c84 c73 a8.52 c31 c19+29 e2"}}
tests_sha256: "a93e5cad55253958fecd71d93a31b6c806291343693cdec1ea9342f190694757"
