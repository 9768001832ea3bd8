number: 38377
rating: 1600
tags: [2d-arrays]
origin:
  ru: Codeforces, задача 1181C
  en: Codeforces, problem 1181C
uuid: 389bc520-e1a2-4e38-9bc1-9a0db346f7d0
time_limit: 4
examples:
  - input: |
      4 3
      aaa
      bbb
      ccb
      ddd
    output: "6"
  - input: |
      6 1
      a
      a
      b
      b
      c
      c
    output: "1"
mistakes:
  exact-bottom:
    in: solution.pas
    find: "startsFlag := (i + 3 * h - 1 <= n) and (down[i + h, j] = h) and (down[i + 2 * h, j] >= h);"
    replace: "startsFlag := (i + 3 * h - 1 <= n) and (down[i + h, j] = h) and (down[i + 2 * h, j] = h);"
    code: bottom-stripe-exact
    verdict: WA
    ru: Цвет нижней полосы может продолжаться и ниже флага. Лишнее просто не попадёт в вырезанный прямоугольник.
    en: The colour of the bottom stripe may go on below the flag. The rest is simply left out of the rectangle.
  three-colours:
    in: solution.pas
    find: "startsFlag := (i + 3 * h - 1 <= n) and (down[i + h, j] = h) and (down[i + 2 * h, j] >= h);"
    replace: "startsFlag := (i + 3 * h - 1 <= n) and (down[i + h, j] = h) and (down[i + 2 * h, j] >= h)\n    and (cloth[i, j] <> cloth[i + 2 * h, j]);"
    code: top-equals-bottom
    verdict: WA
    ru: Верхняя и нижняя полосы могут быть одного цвета. Отличаться от соседей должна только средняя.
    en: The top and bottom stripes may have the same colour. Only the middle one must differ from its neighbours.
  ignores-colours:
    in: solution.pas
    find: "sameAsOnTheLeft := (down[i, j - 1] = h)\n    and (cloth[i, j - 1] = cloth[i, j])\n    and (cloth[i + h, j - 1] = cloth[i + h, j])\n    and (cloth[i + 2 * h, j - 1] = cloth[i + 2 * h, j]);"
    replace: "sameAsOnTheLeft := down[i, j - 1] = h;"
    code: colours-not-compared
    verdict: WA
    ru: Соседние столбцы складываются в один флаг, только если у них совпадают и высота полос, и все три цвета.
    en: Neighbouring columns join into one flag only if their stripe height and all three colours are the same.
  wrong/widens_each_flag.py:
    code: counts-one-by-one
    verdict: TLE
    ru: Флагов бывает почти полмиллиарда, и по одному их не пересчитать. Помните, сколько одинаковых столбцов идёт подряд, и прибавляйте сразу это число.
    en: There can be nearly half a billion flags, too many to count one by one. Remember how many equal columns stand in a row, and add that number at once.
tests_sha256: 760a1dba219b0a7a60819bbc045d639915f6cdca4b2477e4961c36ec298d2c85
