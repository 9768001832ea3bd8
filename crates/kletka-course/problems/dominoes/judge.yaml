number: 38202
rating: 1100
tags: [2d-arrays]
tests_sha256: 2d3606b4baa6845a59160dcf1238e1a94a473effd2d0fde7aa5794c43015047f
mistakes:
  wrong_answer/never_turns.py:
    code: never-turns
    ru: Доминошку можно повернуть. Она подходит и тогда, когда её половинки нужных цветов, но стоят наоборот.
    en: A domino may be turned. It also fits when its halves have the right colours the wrong way round.
  wrong_answer/rows_alternate.py:
    code: rows-alternate
    ru: Цвета строк не обязаны чередоваться. Соседние строки могут быть одного цвета.
    en: The rows need not alternate. Neighbouring rows may have the same colour.
  wrong_answer/first_row_white.pas:
    code: first-row-fixed
    ru: Первая строка может оказаться и белой, и чёрной. Проверьте оба случая.
    en: The first row may end up white or black. Try both.
  wrong_answer/mixed_always_fits.pas:
    code: mixed-domino-unchecked
    ru: Стоячая двухцветная доминошка подходит не всегда. Две строки, в которых она стоит, должны быть разного цвета.
    en: A standing two-colour domino does not always fit. Its two rows must have different colours.
  wrong_answer/counts_white_halves.py:
    code: only-counts
    ru: Мало того, что белых половинок хватает на целое число строк. Доминошки нельзя передвигать, поэтому каждую нужно проверить на её месте.
    en: It is not enough that the white halves would fill a whole number of rows. Dominoes cannot be moved, so each must be checked where it lies.
