number: 810
rating: 1100
tags: [recursion]
aliases: [Ханойские башни, Towers of Hanoi]
time_limit: 1
solution: solution.py
input: |
  n: 1..14
examples:
  - {input: "2", output: "3\n1 2\n1 3\n2 3"}
  - {input: "1", output: "1\n1 3"}
  - {input: "3", output: "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3"}
mistakes:
  no-count:
    find: "print(count)\n"
    replace: ""
    ru: "Ходы верные, но перед ними нужно вывести их количество."
    en: "The moves are right, but their number must be printed first."
  wrong-peg:
    find: "1, 3, 2"
    replace: "1, 2, 3"
    ru: "Башня оказывается на втором стержне, а нужна на третьем. Проверьте порядок аргументов первого вызова."
    en: "Your tower ends up on peg 2 instead of peg 3. Check the order of the arguments in the first call."
  second-call:
    find: "spare, goal, start"
    replace: "start, goal, spare"
    ru: "После хода большого диска вы берёте меньшие диски с исходного стержня. Но они уже лежат на запасном."
    en: "After moving the large disc you take the smaller ones from the starting peg. But they are on the spare peg by now."
seeds: {"numbers":"0 1 2 3","texts":[" "],"groups":{"secret":"e0 e15 a1.1 a2.10 e12 e6 a3.49 a1.12 a1.16 e8 e5 a3.16 e11 e2"}}
tests_sha256: "92ae7f46480a856705d22c5f5a57d9b1878123115f499e94e7bc53b90f0630e1"
