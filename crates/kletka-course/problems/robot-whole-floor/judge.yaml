number: 3011
rating: 500
tags: [robot]
time_limit: 1
mistakes:
  no-last-row:
    in: solution.kum
    find: "  нц пока справа свободно\n    закрасить\n    вправо\n  кц\n  закрасить\n"
    replace: ""
    ru: "В нижнем ряду внешний цикл уже не работает. Закрасьте этот ряд после него."
    en: "The outer loop does not run in the bottom row. Paint that row after it."
  no-way-back:
    in: solution.kum
    find: "    нц пока слева свободно\n      влево\n    кц\n"
    replace: ""
    ru: "Закрасив ряд, Робот стоит у правой стены. Верните его к левой, прежде чем красить следующий."
    en: "After a row the Robot is at the right wall. Bring it back to the left before the next row."
