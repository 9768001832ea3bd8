number: 50951
rating: 1000
tags: [2d-arrays]
aliases: [Подматрица 2]
tests_sha256: f2f991015ca570689850bfffe6d9a50a7728b5c0268ec7a2a5ade46395c8df58
mistakes:
  wrong_answer/ordered_pairs.pas:
    code: pairs-counted-twice
    ru: Каждая пара посчитана дважды. «Первый и второй» и «второй и первый» — это одна и та же пара.
    en: Every pair is counted twice. Blocks A and B make the same pair as blocks B and A.
  wrong_answer/last_blocks_missed.pas:
    code: last-position-missed
    ru: Потеряны квадраты у нижнего и правого края. Вдоль стороны таблицы квадрат можно поставить N − k + 1 способами.
    en: The blocks at the bottom and right edges are missed. A block has N − k + 1 positions along a side of the table.
  wrong_answer/compares_sums.py:
    code: compares-sums
    ru: У разных квадратов могут быть одинаковые суммы. Сравнивайте их клетка за клеткой.
    en: Different blocks can have the same sum. Compare them cell by cell.
  wrong_answer/distinct_blocks.py:
    code: equal-blocks-merged
    ru: Одинаковые квадраты, стоящие в разных местах, нельзя сливать в один. Каждый из них образует свои пары с остальными.
    en: Equal blocks in different places must not be merged into one. Each of them makes its own pairs with the others.
