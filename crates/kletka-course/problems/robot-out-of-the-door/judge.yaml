number: 3028
rating: 850
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  right-first:
    in: solution.kum
    find: "  нц пока сверху свободно\n    вверх\n  кц\n  нц пока справа свободно\n    вправо\n"
    replace: "  нц пока справа свободно\n    вправо\n  кц\n  нц пока сверху свободно\n    вверх\n"
    verdict: RE
    ru: "Робот может стоять напротив прохода и тогда не встретит стену справа. Сначала идите вверх."
    en: "The Robot may start opposite the gap, and then it meets no wall on the right. Go up first."
  narrow-door:
    in: solution.kum
    find: "  нц пока слева свободно\n    вниз\n  кц\n"
    replace: "  вниз\n"
    ru: "Проход может быть шире одной клетки. Идите мимо него циклом."
    en: "The gap may be wider than one cell. Pass it with a loop."
