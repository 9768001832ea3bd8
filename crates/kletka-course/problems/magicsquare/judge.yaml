number: 38222
rating: 900
tags: [2d-arrays]
uuid: 3af2dfeb-dbc0-4676-b2cb-3af32c7e3f0d
examples:
  - input: "3"
    output: |
      8 1 6
      3 5 7
      4 9 2
  - input: "5"
    output: |
      17 24 1 8 15
      23 5 7 14 16
      4 6 13 20 22
      10 12 19 21 3
      11 18 25 2 9
mistakes:
  down-from-the-taken:
    in: solution.py
    find: "row = (row + 1) % n"
    replace: "row, col = (next_row + 1) % n, next_col"
    code: down-from-taken-cell
    verdict: WA
    ru: Если клетка занята, спускаться нужно от последнего записанного числа, а не от занятой клетки. Не меняйте координаты, пока не проверили новую клетку.
    en: When a cell is taken, go down from the number you wrote last, not from the taken cell. Do not change your position until you have checked the new cell.
  up-and-left:
    in: solution.pas
    find: "nextCol := (col + 1) mod n;"
    replace: "nextCol := (col - 1 + n) mod n;"
    code: wrong-diagonal
    verdict: WA
    ru: Квадрат получился магическим, но зеркальным. Шаг вправо увеличивает номер столбца.
    en: Your square is magic, but it is a mirror image. A step to the right adds 1 to the column.
  byte-cells:
    in: solution.pas
    find: "square: array[0..28, 0..28] of longint;"
    replace: "square: array[0..28, 0..28] of byte;"
    code: cell-type-too-small
    verdict: WA
    ru: Числа в квадрате доходят до 841, а в тип byte помещается только 255.
    en: The numbers in the square go up to 841, and a byte holds only 255.
  no-wrap-on-the-right:
    in: solution.py
    find: "next_col = (col + 1) % n"
    replace: "next_col = col + 1"
    code: missing-wrap
    verdict: RE
    ru: Выйдя за правый край, нужно вернуться в первый столбец. Возьмите остаток от деления на N.
    en: After a step over the right edge you must come back in the first column. Take the remainder of division by N.
tests_sha256: 70b93b9403effd23bc3663cd286b1a9f6440f4483574926d2457168d14a897fa
