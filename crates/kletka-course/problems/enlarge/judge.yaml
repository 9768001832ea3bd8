tags: [2d-arrays]
aliases: [Увеличение картинки, Enlarging a picture]
tests_sha256: 6e70f2c3947da672714ab42491c854d04fdffd96ff5c59bba2f65335c0d7523e
mistakes:
  wrong_answer/only_wider.py:
    code: only-wider
    ru: Картинка растянута только в ширину. Каждую получившуюся строку нужно вывести K раз.
    en: The picture grows only in width. Each stretched line must be printed K times.
  wrong_answer/whole_row_repeated.py:
    code: whole-row-repeated
    ru: 'Повторяется вся строка целиком, а нужно повторять каждую цифру: из 10 при K = 2 получается 1100, а не 1010.'
    en: 'The whole row is repeated, but each digit should be: with K = 2, the row 10 becomes 1100, not 1010.'
  wrong_answer/short_string.pas:
    code: short-string
    ru: Строки ответа обрываются на 255-м символе, а бывают длиной до 1000. Выводите цифры сразу или возьмите тип ansistring.
    en: The output lines stop at 255 characters, but can be 1000 long. Print the digits at once, or use the type ansistring.
  run_time_error/split_row.py:
    code: split-row
    ru: Цифры в строке картинки записаны без пробелов, поэтому split() их не разделит. Читайте строку целиком и берите её символы.
    en: The digits of a row have no spaces between them, so split() does not part them. Read the row whole and take its characters.
