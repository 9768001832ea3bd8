number: 510
rating: 720
tags: [real-numbers, conditions, geometry]
aliases: [Угол между стрелками часов]
time_limit: 1
solution: solution.py
input: |
  h: 0..23
  m: 0..59
examples:
  - {input: "3\n30", output: "75.000000"}
  - {input: "21\n0", output: "90.000000"}
  - {input: "0\n1", output: "5.500000"}
extra_tests:
  - "12\n0"
  - "6\n0"
  - "18\n0"
  - "23\n59"
  - "23\n1"
  - "0\n59"
  - "12\n33"
  - "13\n5"
  - "0\n32"
mistakes:
  hour-hand-jumps:
    find: " + m / 2"
    replace: ""
    ru: "Часовая стрелка у вас стоит на месте целый час. На самом деле с каждой минутой она немного сдвигается."
    en: "Your hour hand stands still for a whole hour. In fact it moves a little every minute."
  half-degree-lost:
    find: "m / 2"
    replace: "m // 2"
    ru: "Теряется полградуса: минуты делятся нацело. Здесь нужно деление с дробной частью."
    en: "Half a degree is lost, because the minutes are divided as whole numbers. You need real division here."
  larger-angle:
    find: "if angle > 180:\n    angle = 360 - angle\n"
    replace: ""
    ru: "Получился угол больше 180°. Стрелки делят круг на две части, и нужна меньшая."
    en: "Your angle is more than 180°. The hands split the circle into two parts, and you need the smaller."
  twenty-four-hours:
    find: "h % 12 * 30"
    replace: "h * 30"
    ru: "После полудня часовая стрелка идёт на второй круг: в 15 часов она там же, где в 3."
    en: "After noon the hour hand starts a second round: at 15:00 it is where it was at 3:00."
seeds: {"numbers":"12 30 2 6 180 360 0","tolerance":{"absolute_digits":6,"relative_digits":6},"groups":{"secret":"e0 e13 c32 a1.6 a1.14 a2.4 a6.48 a3.46 a2.11 a2.0 a6.37 a4.10 a8.14 a8.38 a2.20 a8.7 a4.37 a3.5 e6 a1000.19 a4.26 a12.19 e9 a3.52 c59 a4.17 c9 a1000.13 a40.8 a1.0 a4.44 a1000.43 a8.20 c136 c42 c73 a8.25 a12.0+19 a12.0 c119 e15 a12.13 a8.24+65 a6.29 a40.18 a1000.71 a8.24 a8.24+1 a3.31 a40.41 a4.55 a40.35 e12 a1000.36 a40.22 a40.47 a1000.3 a12.25 e14 a8.54 a3.39 a12.6 a40.28 a1000.31 a3.23 e8 a6.8 e5 a1000.62 a3.16 a8.47 a1000.24 e11 a8.24+121 e2"}}
tests_sha256: "0a6731b8d9942e50878ed2c8c50be159c00a4cee644bfba560580c5ce25bbd71"
