number: 3027
rating: 800
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  paints-a-corner:
    in: solution.kum
    find: "  кц\n  вниз\n"
    replace: "  кц\n  закрасить\n  вниз\n"
    ru: "После цикла Робот стоит в угловой клетке. Её красить не нужно."
    en: "After the loop the Robot is in a corner cell. Do not paint it."
  top-unfinished:
    in: solution.kum
    find: "  нц пока снизу стена\n    закрасить\n    вправо\n  кц\n"
    replace: "  закрасить\n"
    ru: "В конце пройдите всю верхнюю сторону: для неё тоже нужен цикл."
    en: "Walk the whole top side at the end: it needs a loop too."
