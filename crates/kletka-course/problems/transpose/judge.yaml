number: 37867
rating: 900
tags: [2d-arrays, processing-algorithms]
aliases: [Заполнение матрицы с клавиатуры]
tests_sha256: dc71b534d8040150c01c0f3c555fc5b8b8d55242d8b9787c9167b09106faff13
mistakes:
  wrong_answer/swapped_twice.pas:
    code: swapped-twice
    ru: Таблица осталась прежней. Если менять местами a[i, j] и a[j, i] для всех i и j, каждая пара поменяется дважды.
    en: The table has not changed. If you swap a[i, j] and a[j, i] for all i and j, each pair is swapped twice.
  wrong_answer/fixed_width.py:
    code: fixed-width
    ru: 'Длинные числа слились: 100000 занимает все шесть позиций. Выводите между числами пробел.'
    en: 'Long numbers run together: 100000 fills all six places. Print a space between the numbers.'
  run_time_error/limits_not_swapped.py:
    code: limits-not-swapped
    ru: Индексы переставлены, а границы циклов — нет. В ответе должно быть M строк по N чисел.
    en: The indices are swapped, but the loops' limits are not. The answer has M rows of N numbers.
