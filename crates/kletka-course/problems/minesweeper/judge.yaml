number: 38259
rating: 1100
tags: [2d-arrays]
tests_sha256: 3f56483b955582b42219c6234e720eab4cb35ecec3367d8e3254ee3456ac015e
mistakes:
  wrong_answer/lit_twice.py:
    code: lit-twice
    ru: Флажок, который зажгли сразу несколько цифр, выводится несколько раз. Сначала отметьте горящие флажки, а потом выведите каждый по одному разу.
    en: A flag that several digits light is printed several times. Mark the lit flags first, then print each once.
  wrong_answer/not_equal.py:
    code: not-equal
    ru: Флажки загораются и тогда, когда их меньше, чем показывает цифра. Они должны гореть, только если их больше.
    en: Flags light up even when there are fewer than the digit shows. They are lit only when there are more.
  wrong_answer/zero_skipped.py:
    code: zero-skipped
    ru: Забыта цифра 0. Это тоже открытая клетка, и любой флажок рядом с ней лишний.
    en: The digit 0 is forgotten. It is an open cell too, and any flag beside it is one too many.
  wrong_answer/flag_erased.pas:
    code: flag-erased
    ru: Похоже, зажжённый флажок стирается с поля, и следующие цифры его не считают. Отмечайте горящие флажки в отдельной таблице.
    en: A lit flag seems to be wiped off the field, so later digits do not count it. Mark the lit flags in a separate table.
