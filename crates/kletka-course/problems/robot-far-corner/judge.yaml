number: 3008
rating: 300
tags: [robot]
time_limit: 1
mistakes:
  diagonally:
    in: solution.kum
    find: "    вправо\n  кц\n"
    replace: "    вправо\n    вниз\n  кц\n"
    verdict: RE
    ru: "До правой и до нижней стены может быть разное число шагов. Идите к каждой своим циклом."
    en: "The right and bottom walls may be at different distances. Use a loop for each."
  paints-on-the-way:
    in: solution.kum
    find: "  нц пока снизу свободно\n    вниз\n"
    replace: "  нц пока снизу свободно\n    закрасить\n    вниз\n"
    ru: "Закрасить нужно только угол. Команда «закрасить» должна стоять после циклов."
    en: "Only the corner is to be painted. «закрасить» belongs after the loops."
