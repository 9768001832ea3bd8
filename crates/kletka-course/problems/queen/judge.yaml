number: 44711
rating: 1100
tags: [2d-arrays]
tests_sha256: 3fb144e59ed98b781500ad6297ccb1eb26e9b6291da996d007205f445d41b9bc
mistakes:
  wrong_answer/equal_numbers_allowed.py:
    code: equal-numbers
    ru: Числа ферзя строго возрастают. Если на доске есть два одинаковых, ответ — Wrong Board.
    en: The queen's numbers strictly increase. If two on the board are equal, the answer is Wrong Board.
  wrong_answer/extra_numbers_allowed.pas:
    code: count-not-exact
    ru: Чисел на доске должно быть ровно k + 1. Лишние числа — такая же ошибка, как недостающие.
    en: The board must hold exactly k + 1 numbers. Too many is as wrong as too few.
  wrong_answer/one_diagonal.pas:
    code: one-diagonal
    ru: Через клетку проходят две диагонали. Сравнивайте модули разностей строк и столбцов.
    en: Two diagonals pass through a cell. Compare the absolute values of the row and column differences.
  wrong_answer/sorts_text.py:
    code: compared-as-text
    ru: Числа сравниваются как строки, и «10» оказывается раньше «9». Переведите их в целые перед сортировкой.
    en: The numbers are compared as text, so "10" comes before "9". Turn them into integers before sorting.
