number: 38202
rating: 1300
tags: [2d-arrays]
uuid: 5dd62b99-07b4-4976-996b-200f437f629f
examples:
  - input: |
      1 2 2 7 7 8 8 9
      1 3 6 10 10 11 11 9
      4 3 6 31 31 24 23 12
      4 5 5 30 32 24 23 12
      28 29 29 30 32 25 22 13
      28 27 27 26 26 25 22 13
      18 19 19 20 20 21 21 14
      18 17 17 16 16 15 15 14
    output: "YES"
  - input: |
      -1 2 2 7 7 8 8 9
      1 -3 -6 -10 -10 -11 -11 -9
      -4 -3 -6 -31 -31 -24 -23 -12
      -4 -5 -5 30 -32 -24 -23 -12
      28 29 29 -30 32 25 22 13
      28 27 27 26 26 25 22 13
      -18 -19 -19 -20 -20 -21 -21 14
      18 17 17 16 16 15 15 -14
    output: "YES"
  - input: |
      1 -2 -2 7 7 8 8 9
      1 3 6 10 10 11 11 9
      4 3 6 31 31 24 23 12
      4 5 5 30 32 24 23 12
      28 29 29 30 32 25 22 13
      28 27 27 26 26 25 22 13
      18 19 19 20 20 21 21 14
      18 17 17 16 16 15 15 14
    output: "NO"
mistakes:
  wrong/never_turns.py:
    verdict: WA
    ru: Доминошку можно повернуть. Она подходит и тогда, когда её половинки нужных цветов, но стоят наоборот.
    en: A domino may be turned. It also fits when its halves have the right colours the wrong way round.
  rows-alternate:
    in: solution.py
    find: "for colouring in range(256):"
    replace: "for colouring in (0b01010101, 0b10101010):"
    verdict: WA
    ru: Цвета строк не обязаны чередоваться. Соседние строки могут быть одного цвета.
    en: The rows need not alternate. Neighbouring rows may have the same colour.
  first-row-white:
    in: solution.pas
    find: "if (colouring shr row) mod 2 = 1 then"
    replace: "if (row = 0) or ((colouring shr row) mod 2 = 1) then"
    code: first-row-fixed
    verdict: WA
    ru: Первая строка может оказаться и белой, и чёрной. Проверьте оба случая.
    en: The first row may end up white or black. Try both.
  wrong/mixed_always_fits.pas:
    code: mixed-domino-unchecked
    verdict: WA
    ru: Стоячая двухцветная доминошка подходит не всегда. Две строки, в которых она стоит, должны быть разного цвета.
    en: A standing two-colour domino does not always fit. Its two rows must have different colours.
  wrong/counts_white_halves.py:
    code: only-counts
    verdict: WA
    ru: Мало того, что белых половинок хватает на целое число строк. Доминошки нельзя передвигать, поэтому каждую нужно проверить на её месте.
    en: It is not enough that the white halves would fill a whole number of rows. Dominoes cannot be moved, so each must be checked where it lies.
tests_sha256: 2d3606b4baa6845a59160dcf1238e1a94a473effd2d0fde7aa5794c43015047f
