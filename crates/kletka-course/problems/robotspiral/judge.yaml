number: 38875
rating: 1100
tags: [2d-arrays, simulation]
tests_sha256: bc7864985e732817a899c5458d4d1b32706aada0da21856b779e30d78786532c
mistakes:
  wrong_answer/start_not_marked.pas:
    code: start-not-marked
    ru: Клетка, с которой робот начал, тоже считается посещённой.
    en: The cell where the robot starts counts as visited too.
  wrong_answer/upside_down.py:
    code: upside-down
    ru: Рисунок перевёрнут. Строки выводятся сверху вниз, поэтому шаг вверх уменьшает номер строки.
    en: The picture is upside down. Rows are printed from the top, so a step up makes the row number smaller.
  wrong_answer/grows_at_every_turn.py:
    code: grows-too-often
    ru: Длина отрезка умножается на k после каждого второго поворота, а не после каждого.
    en: The length of a run is multiplied by k after every second turn, not after every turn.
  wrong_answer/short_strings.pas:
    code: short-string
    ru: Рисунок бывает шире 255 символов, а в короткую строку Паскаля больше не помещается. Выводите его по одному символу.
    en: The picture can be wider than the 255 characters that fit in a short Pascal string. Print it one character at a time.
