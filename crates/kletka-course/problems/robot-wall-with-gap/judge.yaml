number: 3021
rating: 600
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  gap-of-one-cell:
    in: solution.kum
    find: "  нц пока снизу свободно\n    вправо\n  кц\n"
    replace: "  вправо\n"
    ru: Проход может быть шире одной клетки. Идите через него циклом, пока снизу свободно.
    en: The gap may be wider than one cell. Cross it with a loop, while there is no wall below.
  paints-the-gap:
    in: solution.kum
    find: "  нц пока снизу свободно\n"
    replace: "  нц пока снизу свободно\n    закрасить\n"
    ru: Клетки над проходом закрашивать не нужно. Во втором цикле Робот только идёт.
    en: The cells above the gap must stay unpainted. In the second loop the Robot only walks.
