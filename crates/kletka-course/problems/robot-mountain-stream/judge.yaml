number: 3016
rating: 550
tags: [robot]
time_limit: 1
mistakes:
  and-for-or:
    in: solution.kum
    find: "  нц пока справа свободно или снизу свободно\n"
    replace: "  нц пока справа свободно и снизу свободно\n"
    ru: "Оба направления сразу не бывают свободны. Чтобы идти дальше, хватит одного."
    en: "Both ways are never clear at once. One is enough to go on."
  last-left-clean:
    in: solution.kum
    find: "  кц\n  закрасить\nкон\n"
    replace: "  кц\nкон\n"
    ru: "Последняя клетка русла осталась чистой. Закрасьте её после цикла."
    en: "The last cell of the bed is still clean. Paint it after the loop."
