number: 3002
rating: 100
tags: [robot]
time_limit: 1
mistakes:
  turns-too-soon:
    in: solution.kum
    find: "  вниз\n  вниз\n  вправо\n"
    replace: "  вниз\n  вправо\n"
    verdict: RE
    ru: "Стена тянется на две клетки. Чтобы обойти её, спуститесь в самый нижний ряд."
    en: "The wall is two cells long. Go down to the bottom row to get round it."
  stops-next-door:
    in: solution.kum
    find: "  вверх\n  вправо\nкон\n"
    replace: "  вверх\nкон\n"
    ru: "Робот остановился рядом с домом. Нужен ещё один шаг."
    en: "The Robot has stopped next to its home. One more step is needed."
