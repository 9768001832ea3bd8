number: 3007
rating: 250
tags: [robot]
time_limit: 1
mistakes:
  down-first:
    in: solution.kum
    find: "    вправо\n    вниз\n"
    replace: "    вниз\n    вправо\n"
    verdict: RE
    ru: "Под Роботом пол. Сначала шагните вправо, а уже потом вниз."
    en: "The Robot stands on the floor. Move right first, and only then down."
  paints-first:
    in: solution.kum
    find: "    вправо\n    вниз\n    закрасить\n"
    replace: "    закрасить\n    вправо\n    вниз\n"
    ru: "Красьте клетку после спуска, а не до него: площадка должна остаться чистой."
    en: "Paint after going down, not before: the landing must stay clean."
