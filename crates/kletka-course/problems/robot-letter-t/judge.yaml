number: 3003
rating: 150
tags: [robot]
time_limit: 1
mistakes:
  start-left-clean:
    in: solution.kum
    find: "нач\n  закрасить\n  вверх\n"
    replace: "нач\n  вверх\n"
    ru: "Клетка, в которой Робот стоит вначале, тоже входит в букву."
    en: "The cell where the Robot starts is part of the letter too."
  no-step-back:
    in: solution.kum
    find: "  вправо\n  вправо\n  закрасить\n"
    replace: "  вправо\n  закрасить\n"
    ru: "От левого конца перекладины до правого два шага, а не один."
    en: "The ends of the bar are two steps apart, not one."
