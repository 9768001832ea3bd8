number: 44711
rating: 1250
tags: [2d-arrays]
uuid: 9c3ccc78-fb88-4986-b152-24715af1f483
examples:
  - input: |
      4 4 7
      10 20 0 100
      30 0 0 40
      0 0 0 0
      45 42 0 70
    output: |
      1 2 0 8
      3 0 0 4
      0 0 0 0
      6 5 0 7
  - input: |
      2 4 4
      10 20 30 40
      0 50 0 0
    output: "Wrong Board"
  - input: |
      2 2 2
      1 2
      4 3
    output: "Wrong Board"
mistakes:
  equal-numbers-allowed:
    in: solution.py
    find: "    if number == next_number:\n        return False\n"
    replace: ""
    code: equal-numbers
    verdict: WA
    ru: Числа ферзя строго возрастают. Если на доске есть два одинаковых, ответ — Wrong Board.
    en: The queen's numbers strictly increase. If two on the board are equal, the answer is Wrong Board.
  extra-numbers-allowed:
    in: solution.pas
    find: "isTrue := count = moves + 1;"
    replace: "isTrue := count >= moves + 1;"
    code: count-not-exact
    verdict: WA
    ru: Чисел на доске должно быть ровно k + 1. Лишние числа — такая же ошибка, как недостающие.
    en: The board must hold exactly k + 1 numbers. Too many is as wrong as too few.
  one-diagonal:
    in: solution.pas
    find: "((a.row = b.row) or (a.col = b.col) or (abs(a.row - b.row) = abs(a.col - b.col)));"
    replace: "((a.row = b.row) or (a.col = b.col) or (a.row - b.row = a.col - b.col));"
    verdict: WA
    ru: Через клетку проходят две диагонали. Сравнивайте модули разностей строк и столбцов.
    en: Two diagonals pass through a cell. Compare the absolute values of the row and column differences.
  wrong/sorts_text.py:
    code: compared-as-text
    verdict: WA
    ru: Числа сравниваются как строки, и «10» оказывается раньше «9». Переведите их в целые перед сортировкой.
    en: The numbers are compared as text, so "10" comes before "9". Turn them into integers before sorting.
tests_sha256: 3fb144e59ed98b781500ad6297ccb1eb26e9b6291da996d007205f445d41b9bc
