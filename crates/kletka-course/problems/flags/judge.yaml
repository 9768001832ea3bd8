number: 38377
rating: 1100
tags: [2d-arrays]
origin:
  ru: Codeforces, задача 1181C
  en: Codeforces, problem 1181C
tests_sha256: 760a1dba219b0a7a60819bbc045d639915f6cdca4b2477e4961c36ec298d2c85
mistakes:
  wrong_answer/exact_bottom.pas:
    code: bottom-stripe-exact
    ru: Цвет нижней полосы может продолжаться и ниже флага. Лишнее просто не попадёт в вырезанный прямоугольник.
    en: The colour of the bottom stripe may go on below the flag. The rest is simply left out of the rectangle.
  wrong_answer/three_colours.pas:
    code: top-equals-bottom
    ru: Верхняя и нижняя полосы могут быть одного цвета. Отличаться от соседей должна только средняя.
    en: The top and bottom stripes may have the same colour. Only the middle one must differ from its neighbours.
  wrong_answer/ignores_colours.pas:
    code: colours-not-compared
    ru: Соседние столбцы складываются в один флаг, только если у них совпадают и высота полос, и все три цвета.
    en: Neighbouring columns join into one flag only if their stripe height and all three colours are the same.
  time_limit_exceeded/widens_each_flag.py:
    code: counts-one-by-one
    ru: Флагов бывает почти полмиллиарда, и по одному их не пересчитать. Помните, сколько одинаковых столбцов идёт подряд, и прибавляйте сразу это число.
    en: There can be nearly half a billion flags, too many to count one by one. Remember how many equal columns stand in a row, and add that number at once.
