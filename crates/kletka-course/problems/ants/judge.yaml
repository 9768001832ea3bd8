number: 38252
rating: 1100
tags: [2d-arrays]
uuid: 43bfa00c-78d6-4470-8528-f6e010af0b3b
examples:
  - input: |
      3 4 3
      1 1
      2 2
      3 4
    output: |
      1 1 0 0
      0 0 2 3
      0 0 2 0
mistakes:
  turns-swapped:
    in: solution.pas
    find: "dCol: array[0..3] of longint = (0, 1, 0, -1);"
    replace: "dCol: array[0..3] of longint = (0, -1, 0, 1);"
    code: wrong-turn
    verdict: WA
    ru: Перепутаны повороты. На нуле муравей поворачивает направо, то есть по часовой стрелке, а шаг вверх уменьшает номер строки.
    en: The turns are mixed up. On a zero an ant turns right, which is clockwise, and a step up makes the row number smaller.
  one-ant-at-a-time:
    in: solution.py
    find: "for _ in range(minutes):\n    for i in range(3):"
    replace: "for i in range(3):\n    for _ in range(minutes):"
    code: loops-swapped
    verdict: WA
    ru: Муравьи ходят по очереди каждую минуту. Внешний цикл должен перебирать минуты, а внутренний — муравьёв.
    en: The ants take turns within every minute. The outer loop must go over the minutes and the inner one over the ants.
  no-turn-at-the-edge:
    in: solution.py
    find: "row, col = next_row, next_col\n        ants[i] = (row, col, heading)"
    replace: "ants[i] = (next_row, next_col, heading)"
    code: turn-lost-at-edge
    verdict: WA
    ru: Муравей, который упёрся в край, остаётся на месте, но его поворот не отменяется.
    en: An ant that is stopped by the edge stays where it is, but it keeps its turn.
  ants-block-each-other:
    in: solution.py
    find: "if 0 <= next_row < height and 0 <= next_col < width:"
    replace: "is_free = all(ant[:2] != (next_row, next_col) for ant in ants)\n        if is_free and 0 <= next_row < height and 0 <= next_col < width:"
    code: ants-block
    verdict: WA
    ru: Муравьи друг другу не мешают. В одной клетке могут стоять хоть все трое.
    en: Ants do not get in each other's way. All three may stand in one cell.
  wipes-only-its-own:
    in: solution.pas
    find: "if field[row[i], col[i]] = 0 then"
    replace: "if field[row[i], col[i]] <> i then"
    code: foreign-mark
    verdict: WA
    ru: Муравей стирает любое ненулевое число, а не только свой номер.
    en: An ant wipes any number that is not zero, not only its own.
tests_sha256: 34dbf8f4bafe3ed44f01f7a350b81be0c9dc1fe1a382a2a80a656453aa4e6fa5
