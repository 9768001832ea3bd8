number: 37867
rating: 750
tags: [2d-arrays, processing-algorithms]
aliases: [Заполнение матрицы с клавиатуры]
uuid: f34868e0-c63c-4474-a1eb-e8544ad486a3
examples:
  - input: |
      4 5
      1 2 3 4 5
      6 7 8 9 3
      5 4 3 2 1
      7 9 8 7 6
    output: |
      1 6 5 7
      2 7 4 9
      3 8 3 8
      4 9 2 7
      5 3 1 6
mistakes:
  wrong/swapped_twice.pas:
    verdict: WA
    ru: Таблица осталась прежней. Если менять местами a[i, j] и a[j, i] для всех i и j, каждая пара поменяется дважды.
    en: The table has not changed. If you swap a[i, j] and a[j, i] for all i and j, each pair is swapped twice.
  wrong/fixed_width.py:
    verdict: WA
    ru: "Длинные числа слились: 100000 занимает все шесть позиций. Выводите между числами пробел."
    en: "Long numbers run together: 100000 fills all six places. Print a space between the numbers."
  wrong/limits_not_swapped.py:
    verdict: RE
    ru: Индексы переставлены, а границы циклов — нет. В ответе должно быть M строк по N чисел.
    en: The indices are swapped, but the loops' limits are not. The answer has M rows of N numbers.
tests_sha256: dc71b534d8040150c01c0f3c555fc5b8b8d55242d8b9787c9167b09106faff13
