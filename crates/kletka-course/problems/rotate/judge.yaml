number: 55389
rating: 850
tags: [2d-arrays]
uuid: efb88a2e-f217-4d4a-90d3-c495f6b07e51
examples:
  - input: |
      3
      1 2 3
      4 5 6
      7 8 9
    output: |
      7 4 1
      8 5 2
      9 6 3
mistakes:
  wrong/anticlockwise.py:
    code: wrong-turn
    verdict: WA
    ru: Таблица повёрнута против часовой стрелки. Верхняя строка должна стать правым столбцом, а не левым.
    en: The table is turned anticlockwise. The top row should become the right column, not the left.
  wrong/shared_row.py:
    verdict: WA
    ru: Все строки ответа одинаковые. Запись [[0] * n] * n повторяет одну и ту же строку; пишите [[0] * n for _ in range(n)].
    en: All the rows of the answer are the same. [[0] * n] * n repeats one row; write [[0] * n for _ in range(n)].
  wrong/overwritten.pas:
    verdict: WA
    ru: Результат записывается в ту же таблицу и затирает числа, которые ещё нужны. Заведите вторую таблицу или сразу выводите ответ.
    en: The result goes into the same table, over numbers that are still needed. Use a second table, or print the answer at once.
tests_sha256: 55a9c5ddb17e43acd313eb1c9ecf7771e7fd73aee8ef6ef2aa914f80a77ed9fa
