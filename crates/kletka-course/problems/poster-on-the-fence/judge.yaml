number: 1310
rating: 1700
tags: [stacks-and-queues]
aliases: [Наибольший прямоугольник в гистограмме, Largest rectangle in a histogram]
time_limit: 1
solution: solution.py
input: |
  n: 1..2*10^4
  a[n]: 1..10^6
examples:
  - {input: "6\n2 5 6 4 1 3", output: "12"}
  - {input: "4\n3 3 3 3", output: "12"}
  - {input: "3\n1 2 9", output: "9"}
extra_tests:
  - like: |
      n: 100..200
      a[n]: 1..9
  - like: |
      n: 5000..6000
      a[n]: 900000..10^6
mistakes:
  stack-not-emptied:
    find: "range(n + 1)"
    replace: "range(n)"
    ru: "Доски, оставшиеся в стеке, тоже дают прямоугольники: они тянутся до конца забора."
    en: "The boards left on the stack give rectangles too: they reach the end of the fence."
  only-rightwards:
    find: "i - left - 1"
    replace: "i - top"
    ru: "Афиша может тянуться от самой низкой доски не только вправо, но и влево."
    en: "The poster may stretch left from its lowest board as well as right."
  one-too-wide:
    find: "i - left - 1"
    replace: "i - left"
    ru: "Ширина на единицу больше нужной. Обе более низкие доски по краям в афишу не входят."
    en: "Your width is one too great. Neither of the lower boards at the sides is part of the poster."
seeds: {"numbers":"0 20000 1","groups":{"secret":"e0 a1.0 c97 a3.15 a2.2 a2.14 a3.4 a3.24 a3.48 e2 c16 a8.45 e3 a4.2 a4.12 c118 a6.17 a8.16 a6.0 a4.36 a6.25 a6.36 a8.53 a12.15 c134 c63 a3.7 a3.7+113 c4 a6.55 e5 c93 c29 a8.7 c59 c59+50 c142+101 c142 c23+139 c23+155 c23 a40.7+39 a40.7 c76 a1000.56 a1000.47+9 a1000.47 a1000.66 a8.36 c113 e4 a40.19 a1000.13 a1000.24+19 a1000.24 a8.55+92 a8.55+28 a8.55 a8.55+76 a40.7+87 a8.55+60 a12.33 a40.46 a40.34 a40.31 a40.48 a1000.18 a1000.36 a1000.3 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "68a153998147c7afab28f7579bf9d4feaa78e0c06b0e1c97499b00f453140260"
