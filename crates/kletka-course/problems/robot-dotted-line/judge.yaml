number: 3006
rating: 200
tags: [robot]
time_limit: 1
mistakes:
  eight-times:
    in: solution.kum
    find: "  нц 7 раз\n"
    replace: "  нц 8 раз\n"
    verdict: RE
    ru: "После последней клетки шагать некуда. Повторений должно быть меньше, чем закрашенных клеток."
    en: "There is nowhere to go after the last cell. You need fewer repeats than painted cells."
  last-left-clean:
    in: solution.kum
    find: "  кц\n  закрасить\nкон\n"
    replace: "  кц\nкон\n"
    ru: "Робот дошёл до последней клетки, но не закрасил её."
    en: "The Robot has reached the last cell but has not painted it."
