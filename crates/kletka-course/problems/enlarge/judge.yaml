rating: 850
tags: [2d-arrays]
aliases: [Увеличение картинки, Enlarging a picture]
uuid: acb7355e-d93d-4356-b39f-1c38aa0d41e8
examples:
  - input: |
      2 3
      10
      01
    output: |
      111000
      111000
      111000
      000111
      000111
      000111
mistakes:
  wrong/only_wider.py:
    verdict: WA
    ru: Картинка растянута только в ширину. Каждую получившуюся строку нужно вывести K раз.
    en: The picture grows only in width. Each stretched line must be printed K times.
  whole-row-repeated:
    in: solution.py
    find: "line = \"\"\n        for j in range(n):\n            for across in range(k):\n                line += row[j]\n        print(line)"
    replace: "print(row * k)"
    verdict: WA
    ru: "Повторяется вся строка целиком, а нужно повторять каждую цифру: из 10 при K = 2 получается 1100, а не 1010."
    en: "The whole row is repeated, but each digit should be: with K = 2, the row 10 becomes 1100, not 1010."
  wrong/short_string.pas:
    verdict: WA
    ru: Строки ответа обрываются на 255-м символе, а бывают длиной до 1000. Выводите цифры сразу или возьмите тип ansistring.
    en: The output lines stop at 255 characters, but can be 1000 long. Print the digits at once, or use the type ansistring.
  wrong/split_row.py:
    verdict: RE
    ru: Цифры в строке картинки записаны без пробелов, поэтому split() их не разделит. Читайте строку целиком и берите её символы.
    en: The digits of a row have no spaces between them, so split() does not part them. Read the row whole and take its characters.
tests_sha256: 6e70f2c3947da672714ab42491c854d04fdffd96ff5c59bba2f65335c0d7523e
