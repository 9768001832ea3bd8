number: 38252
rating: 800
tags: [2d-arrays]
tests_sha256: 34dbf8f4bafe3ed44f01f7a350b81be0c9dc1fe1a382a2a80a656453aa4e6fa5
mistakes:
  wrong_answer/turns_swapped.pas:
    code: wrong-turn
    ru: Перепутаны повороты. На нуле муравей поворачивает направо, то есть по часовой стрелке, а шаг вверх уменьшает номер строки.
    en: The turns are mixed up. On a zero an ant turns right, which is clockwise, and a step up makes the row number smaller.
  wrong_answer/one_ant_at_a_time.py:
    code: loops-swapped
    ru: Муравьи ходят по очереди каждую минуту. Внешний цикл должен перебирать минуты, а внутренний — муравьёв.
    en: The ants take turns within every minute. The outer loop must go over the minutes and the inner one over the ants.
  wrong_answer/no_turn_at_the_edge.py:
    code: turn-lost-at-edge
    ru: Муравей, который упёрся в край, остаётся на месте, но его поворот не отменяется.
    en: An ant that is stopped by the edge stays where it is, but it keeps its turn.
  wrong_answer/ants_block_each_other.py:
    code: ants-block
    ru: Муравьи друг другу не мешают. В одной клетке могут стоять хоть все трое.
    en: Ants do not get in each other's way. All three may stand in one cell.
  wrong_answer/wipes_only_its_own.pas:
    code: foreign-mark
    ru: Муравей стирает любое ненулевое число, а не только свой номер.
    en: An ant wipes any number that is not zero, not only its own.
