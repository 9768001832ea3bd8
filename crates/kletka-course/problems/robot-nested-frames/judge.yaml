number: 3020
rating: 600
tags: [robot]
time_limit: 1
mistakes:
  a-step-too-many:
    in: solution.kum
    find: "  нц сторона - 1 раз\n    закрасить\n    вправо\n  кц\n  нц сторона - 1 раз\n    закрасить\n    вниз\n  кц\n  нц сторона - 1 раз\n    закрасить\n    влево\n  кц\n  нц сторона - 1 раз\n"
    replace: "  нц сторона раз\n    закрасить\n    вправо\n  кц\n  нц сторона раз\n    закрасить\n    вниз\n  кц\n  нц сторона раз\n    закрасить\n    влево\n  кц\n  нц сторона раз\n"
    verdict: RE
    ru: "В стороне из 10 клеток только 9 шагов. Повторений нужно на одно меньше, чем клеток."
    en: "A side of 10 cells has only 9 steps. You need one repeat fewer than there are cells."
  frames-touch:
    in: solution.kum
    find: "  вправо\n  вниз\n"
    replace: ""
    ru: "Между рамками нужна чистая полоса. Сдвигайтесь на две клетки вправо и на две вниз."
    en: "There must be a clean band between frames. Move two cells right and two down."
