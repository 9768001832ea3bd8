number: 509
rating: 690
tags: [loops]
aliases: [Ромб из символов]
time_limit: 1
solution: solution.py
input: |
  n: 1..20
examples:
  - {input: "3", output: "..#..\n.###.\n#####\n.###.\n..#.."}
  - {input: "1", output: "#"}
mistakes:
  square:
    find: "abs(x) + abs(y) < n"
    replace: "abs(x) < n and abs(y) < n"
    ru: "Закрашена вся ткань. Чем дальше строка от середины, тем меньше в ней должно быть крестиков."
    en: "The whole cloth is filled. The further a row is from the middle, the fewer stitches it should have."
  too-wide:
    find: "abs(y) < n"
    replace: "abs(y) <= n"
    ru: "Ромб вышел шире нужного. В верхней строке должен быть ровно один крестик."
    en: "Your diamond is too wide. The top row must have exactly one stitch."
  wrong/middle_twice.py:
    ru: "Средняя строка выведена дважды: и с верхней половиной, и с нижней."
    en: "The middle row is printed twice: with the upper half and with the lower."
  wrong/no_right_dots.py:
    ru: "Справа от ромба не хватает точек. Все строки должны быть одной длины."
    en: "The dots to the right of the diamond are missing. All rows must have the same length."
seeds: {"numbers":"1","texts":["#","."],"groups":{"secret":"e0 e15 a1.2 a2.5 a2.2 a2.8 e12 e6 a1.16 a3.4 e14 a4.8 a2.1 e8 e5 a3.30 a3.16 a1.17 e11 e2"}}
tests_sha256: "05fda68d4a9e48cf669d92acda2adf63b75c4451d58ebe58ec459e2dc5e4b96d"
