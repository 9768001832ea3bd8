number: 3004
rating: 200
tags: [robot]
time_limit: 1
mistakes:
  stays-indoors:
    in: solution.kum
    find: "  закрасить\n  вниз\n  вправо\n"
    replace: "  закрасить\n  вправо\n"
    verdict: RE
    ru: "По бокам дома стены. Сначала выйдите на улицу."
    en: "A house has walls at its sides. Come out into the street first."
  does-not-return:
    in: solution.kum
    find: "  влево\n  влево\n  влево\n"
    replace: ""
    ru: "Письма доставлены, но Робот должен вернуться в начальную клетку."
    en: "The letters are delivered, but the Robot must return to its starting cell."
