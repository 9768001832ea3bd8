number: 38222
rating: 900
tags: [2d-arrays]
tests_sha256: 70b93b9403effd23bc3663cd286b1a9f6440f4483574926d2457168d14a897fa
mistakes:
  wrong_answer/down_from_the_taken.py:
    code: down-from-taken-cell
    ru: Если клетка занята, спускаться нужно от последнего записанного числа, а не от занятой клетки. Не меняйте координаты, пока не проверили новую клетку.
    en: When a cell is taken, go down from the number you wrote last, not from the taken cell. Do not change your position until you have checked the new cell.
  wrong_answer/up_and_left.pas:
    code: wrong-diagonal
    ru: Квадрат получился магическим, но зеркальным. Шаг вправо увеличивает номер столбца.
    en: Your square is magic, but it is a mirror image. A step to the right adds 1 to the column.
  wrong_answer/byte_cells.pas:
    code: cell-type-too-small
    ru: Числа в квадрате доходят до 841, а в тип byte помещается только 255.
    en: The numbers in the square go up to 841, and a byte holds only 255.
  run_time_error/no_wrap_on_the_right.py:
    code: missing-wrap
    ru: Выйдя за правый край, нужно вернуться в первый столбец. Возьмите остаток от деления на N.
    en: After a step over the right edge you must come back in the first column. Take the remainder of division by N.
