number: 38259
rating: 900
tags: [2d-arrays]
uuid: 8306127e-fd0e-4506-94fe-060866bd24d1
examples:
  - input: |
      2 3
      FFF
      *2*
    output: |
      3
      1 2
      1 3
      1 1
  - input: |
      2 3
      F2*
      *F3
    output: "0"
mistakes:
  wrong/lit_twice.py:
    verdict: WA
    ru: Флажок, который зажгли сразу несколько цифр, выводится несколько раз. Сначала отметьте горящие флажки, а потом выведите каждый по одному разу.
    en: A flag that several digits light is printed several times. Mark the lit flags first, then print each once.
  wrong/not_equal.py:
    verdict: WA
    ru: Флажки загораются и тогда, когда их меньше, чем показывает цифра. Они должны гореть, только если их больше.
    en: Flags light up even when there are fewer than the digit shows. They are lit only when there are more.
  wrong/zero_skipped.py:
    verdict: WA
    ru: Забыта цифра 0. Это тоже открытая клетка, и любой флажок рядом с ней лишний.
    en: The digit 0 is forgotten. It is an open cell too, and any flag beside it is one too many.
  wrong/flag_erased.pas:
    verdict: WA
    ru: Похоже, зажжённый флажок стирается с поля, и следующие цифры его не считают. Отмечайте горящие флажки в отдельной таблице.
    en: A lit flag seems to be wiped off the field, so later digits do not count it. Mark the lit flags in a separate table.
tests_sha256: 3f56483b955582b42219c6234e720eab4cb35ecec3367d8e3254ee3456ac015e
