number: 3025
rating: 750
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  into-the-floor:
    in: solution.kum
    find: "  кц\n  нц пока снизу свободно\n    закрасить\n"
    replace: "  кц\n  нц пока слева стена\n    закрасить\n"
    verdict: RE
    ru: "Вторая часть вертикальной стены кончается углом. Спускайтесь, пока снизу свободно."
    en: "The second piece of the vertical wall ends in a corner. Go down while the way is clear."
  narrow-gap:
    in: solution.kum
    find: "  нц пока снизу свободно\n    вправо\n  кц\n"
    replace: "  вправо\n"
    ru: "Проход может быть шире одной клетки. Для него тоже нужен цикл."
    en: "A gap may be wider than one cell. It needs a loop too."
