number: 111489
rating: 1300
tags: [2d-arrays]
origin:
  ru: acmp.ru, задача 926
  en: acmp.ru, problem 926
uuid: 830fdc95-e567-4709-8ef4-428bd258d489
groups:
  two-cities: {points: 40, requires: sample}
  unrestricted: {points: 60, requires: sample}
examples:
  - input: |
      3
      DDD
      DDC
      DDC
    output: |
      111
      111
      112
  - input: |
      5
      DDDDD
      CDCDC
      DCCDC
      DDDDD
      DDDDD
    output: |
      11111
      11111
      12222
      22222
      22222
mistakes:
  wrong/two_cities.py:
    code: straight-border
    verdict: WA
    score: 40
    ru: Прямой границы хватает, когда городов два. Когда их больше, может не подойти ни одна прямая, и границе нужна ступенька.
    en: A straight border is enough for two cities. With more of them it may be that no straight line works, and the border needs a step.
  wrong/half_the_cells.pas:
    code: unequal-cities
    verdict: WA
    ru: Поровну нужно делить города, а не клетки. Площади государств могут быть любыми.
    en: It is the cities that must be shared equally, not the cells. The states may be of any size.
  last-city-lost:
    in: solution.py
    find: "if owed > 0:\n            line += \"1\"\n        else:\n            line += \"2\"\n        if cell == \"C\":\n            owed -= 1"
    replace: "if cell == \"C\":\n            owed -= 1\n        if owed > 0:\n            line += \"1\"\n        else:\n            line += \"2\""
    verdict: WA
    ru: Город, которым первое государство набирает свою половину, должен достаться ему. Сначала отдайте клетку, а потом считайте город.
    en: The city that completes the first state's half must go to that state. Give the cell away first, and count its city afterwards.
  only-the-cities:
    in: solution.py
    find: "if owed > 0:"
    replace: "if owed > 0 and cell == \"C\":"
    code: state-in-pieces
    verdict: WA
    ru: Раздать города мало. Пустые клетки должны соединять города каждого государства в одно целое.
    en: Sharing out the cities is not enough. The empty cells must join each state's cities into one piece.
tests_sha256: 28d2cf5c8f4b4fc3775d619046521d41b8c5c89e0538ff3884a278ee105112cc
