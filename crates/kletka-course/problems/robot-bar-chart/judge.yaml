number: 3019
rating: 500
tags: [robot]
time_limit: 1
mistakes:
  floating-bars:
    in: solution.kum
    find: "    закрасить\n    вверх\n"
    replace: "    вверх\n    закрасить\n"
    ru: "Столбики повисли над полом. Сначала красьте клетку, а потом поднимайтесь."
    en: "The bars hang above the floor. Paint first, and climb second."
  no-spaces:
    in: solution.kum
    find: "  вправо\n  вправо\nкон\n"
    replace: "  вправо\nкон\n"
    ru: "Между столбиками нужен чистый столбец, то есть два шага вправо."
    en: "There must be a clean column between bars, which takes two steps right."
