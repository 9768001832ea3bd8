number: 801
rating: 650
tags: [functions, real-numbers, geometry]
aliases: [Периметр треугольника]
time_limit: 1
solution: solution.py
input: |
  x1: -1000..1000, y1: -1000..1000
  x2: -1000..1000, y2: -1000..1000
  x3: -1000..1000, y3: -1000..1000
examples:
  - {input: "1 1\n5 1\n5 4", output: "12.000000"}
  - {input: "0 0\n-1 1\n1 1", output: "4.828427"}
  - {input: "0 0\n2 0\n5 0", output: "10.000000"}
extra_tests:
  - "-1000 -1000\n1000 1000\n1000 -1000"
  - "5 5\n5 5\n5 5"
mistakes:
  no-way-home:
    find: "total += distance(x3, y3, x1, y1)\n"
    replace: ""
    ru: "Вы сложили только два перелёта. Дрон должен вернуться на базу."
    en: "You add up only two flights. The drone has to return to base."
  arguments-mixed:
    find: "(ax, ay, bx, by)"
    replace: "(ax, bx, ay, by)"
    ru: "Похоже, функция ждёт координаты в одном порядке, а вы передаёте их в другом."
    en: "Your function seems to expect the coordinates in one order, while you pass them in another."
  whole-result:
    find: "sqrt(dx * dx + dy * dy)"
    replace: "int(sqrt(dx * dx + dy * dy))"
    ru: "У каждого расстояния пропадает дробная часть. Функция должна возвращать дробное число."
    en: "Each distance loses its fractional part. The function must return a real number."
seeds: {"numbers":"0 6","tolerance":{"absolute_digits":6,"relative_digits":6},"groups":{"secret":"e0 a4.41 a4.41+98 a2.35 a12.16+90 a1.16 a2.32 c117 a1.18 c53 a4.23 a2.15 a12.7 c149 a6.1 a8.12 a3.46 a1000.64 c101 c21 a3.28 c37 c133 a1.0 a1.6 a4.16 a12.16 a40.20 a4.54+61 a3.35 a3.35+3 a3.54+126 a3.54+46 a40.54+44 c85 a8.54+53 a8.54 a4.40 e13 a40.53 a3.11 a40.37 a6.34 a6.51 a40.35+49 a4.54 a3.35+131 a40.35 a12.16+42 a40.54+76 a1000.16 a40.54 a1000.16+103 a1000.54 a1000.30 a1000.54+116 a12.16+122 a40.54+108 a40.35+17 a4.54+45 a8.54+5 e15 e9 a1000.47 e6 e8 e14 e12 a12.24 e11 a4.54+29 e5 a6.16 e2 a8.46 e1"}}
tests_sha256: "f91a01a77b11fbfca0b4b7ecb144c2ffa835867d77ce033870cf5435c0e97b32"
