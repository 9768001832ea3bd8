number: 38875
rating: 1150
tags: [2d-arrays, simulation]
uuid: bc466d12-0307-42f7-9b93-bf34fe193f2f
examples:
  - input: "13 2 2"
    output: |
      5 5
      *****
      *...*
      *.***
      *....
      **...
mistakes:
  start-not-marked:
    in: solution.pas
    find: "turns := 0; steps := 0;\n  painted[row, col] := true;"
    replace: "turns := 0; steps := 0;"
    verdict: WA
    ru: Клетка, с которой робот начал, тоже считается посещённой.
    en: The cell where the robot starts counts as visited too.
  upside-down:
    in: solution.py
    find: "D_ROW = [0, -1, 0, 1]"
    replace: "D_ROW = [0, 1, 0, -1]"
    verdict: WA
    ru: Рисунок перевёрнут. Строки выводятся сверху вниз, поэтому шаг вверх уменьшает номер строки.
    en: The picture is upside down. Rows are printed from the top, so a step up makes the row number smaller.
  grows-at-every-turn:
    in: solution.py
    find: "if turns % 2 == 0:\n            d *= k"
    replace: "d *= k"
    code: grows-too-often
    verdict: WA
    ru: Длина отрезка умножается на k после каждого второго поворота, а не после каждого.
    en: The length of a run is multiplied by k after every second turn, not after every turn.
  wrong/short_strings.pas:
    code: short-string
    verdict: WA
    ru: Рисунок бывает шире 255 символов, а в короткую строку Паскаля больше не помещается. Выводите его по одному символу.
    en: The picture can be wider than the 255 characters that fit in a short Pascal string. Print it one character at a time.
tests_sha256: bc7864985e732817a899c5458d4d1b32706aada0da21856b779e30d78786532c
