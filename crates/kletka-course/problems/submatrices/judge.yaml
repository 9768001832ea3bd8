number: 50951
rating: 1150
tags: [2d-arrays]
aliases: [Подматрица 2]
uuid: 93fd944f-8266-498f-92b6-2e9fa9c78ee2
examples:
  - input: |
      3 2
      1 1 1
      1 1 1
      1 1 2
    output: "3"
mistakes:
  ordered-pairs:
    in: solution.pas
    find: "for j := 1 to i - 1 do"
    replace: "for j := 1 to count do"
    code: pairs-counted-twice
    verdict: WA
    ru: Каждая пара посчитана дважды. «Первый и второй» и «второй и первый» — это одна и та же пара.
    en: Every pair is counted twice. Blocks A and B make the same pair as blocks B and A.
  last-blocks-missed:
    in: solution.pas
    find: "for top := 1 to n - k + 1 do\n    for left := 1 to n - k + 1 do"
    replace: "for top := 1 to n - k do\n    for left := 1 to n - k do"
    code: last-position-missed
    verdict: WA
    ru: Потеряны квадраты у нижнего и правого края. Вдоль стороны таблицы квадрат можно поставить N − k + 1 способами.
    en: The blocks at the bottom and right edges are missed. A block has N − k + 1 positions along a side of the table.
  compares-sums:
    in: solution.py
    find: "block = \"\"\n        for i in range(k):\n            for j in range(k):\n                block += table[top + i][left + j]"
    replace: "block = 0\n        for i in range(k):\n            for j in range(k):\n                block += int(table[top + i][left + j])"
    verdict: WA
    ru: У разных квадратов могут быть одинаковые суммы. Сравнивайте их клетка за клеткой.
    en: Different blocks can have the same sum. Compare them cell by cell.
  distinct-blocks:
    in: solution.py
    find: "blocks.append(block)"
    replace: "if block not in blocks:\n            blocks.append(block)"
    code: equal-blocks-merged
    verdict: WA
    ru: Одинаковые квадраты, стоящие в разных местах, нельзя сливать в один. Каждый из них образует свои пары с остальными.
    en: Equal blocks in different places must not be merged into one. Each of them makes its own pairs with the others.
tests_sha256: f2f991015ca570689850bfffe6d9a50a7728b5c0268ec7a2a5ade46395c8df58
