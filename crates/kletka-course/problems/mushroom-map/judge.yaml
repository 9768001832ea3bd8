number: 1209
rating: 1450
tags: [prefix-sums, 2d-arrays]
aliases: [Сумма в прямоугольнике, Двумерные префиксные суммы]
time_limit: 1
solution: solution.py
input: |
  n: 1..150, m: 1..150, q: 1..10^4
  repeat n: a[m]: 0..9
  repeat q: r1: 1..n, c1: 1..m, r2: r1..n, c2: c1..m
examples:
  - {input: "3 4 3\n1 0 2 5\n3 4 1 0\n2 2 6 1\n2 2 3 3\n1 1 3 4\n1 4 1 4", output: "13\n27\n5"}
extra_tests:
  - like: |
      n: 150..150, m: 150..150, q: 10^4..10^4
      repeat n: a[m]: 0..9
      repeat q: r1: 1..5, c1: 1..5, r2: 145..n, c2: 145..m
mistakes:
  corner-not-returned:
    find: " + p[r1 - 1][c1 - 1]"
    replace: ""
    ru: "Угол выше и левее участка вы вычли дважды. Один раз его нужно вернуть."
    en: "You subtract the corner above and to the left of the plot twice. Add it back once."
  two-corners-only:
    find: "p[r1 - 1][c2] - p[r2][c1 - 1] + "
    replace: ""
    ru: "Двух префиксных сумм мало: в ответе остаются полосы над участком и слева от него."
    en: "Two prefix sums are not enough: the strips above the plot and to its left are still in your answer."
  overlap-twice:
    find: " - p[i][j]"
    replace: ""
    ru: "При построении сумм общая часть верхнего и левого прямоугольников считается дважды."
    en: "When you build the sums, the part shared by the upper and left rectangles is counted twice."
seeds: {"numbers":"0 150 1","groups":{"secret":"e0 a1.4 a1.2 e2 a2.19 a40.28 a3.47 c49 a2.1 a2.9 c109 a2.3 c31 a40.45 c31+20 c85 a2.14 a2.17 c43 a2.15 c67 a2.2 a4.26+51 a4.26 c140 e5 a3.17 a3.29 a3.29+12 c128 a4.1 a4.1+134 a3.2 a4.5 c3 a4.6 a4.17 a4.45+103 a4.45+55 a4.45 e4 a4.43 a4.43+43 a3.25 a3.25+77 a3.8 a3.8+129 a4.4 a4.7 a4.7+142 a6.5+58 a6.5 a6.5+10 e3 c87 a4.44 a12.7 a6.27+120 a6.27 c136 a40.1 a4.2 c10 a6.17 a40.47 a6.20 a6.8 e17 e16 a1000.7 a1000.67 e18 e10 e13 e11 e15 e12 e9 e6 e8 e14 e7"}}
tests_sha256: "16c1da17e292dc9d8b557c90c9f206a26790d5855af1693907139cfb76549508"
