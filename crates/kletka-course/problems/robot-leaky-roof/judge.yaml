number: 3013
rating: 400
tags: [robot]
time_limit: 1
mistakes:
  last-unchecked:
    in: solution.kum
    find: "  если сверху свободно то\n    закрасить\n  все\n"
    replace: ""
    ru: "Дыра может быть и над последней клеткой. Проверьте её после цикла."
    en: "There may be a hole over the last cell too. Check it after the loop."
  first-unchecked:
    in: solution.kum
    find: "    если сверху свободно то\n      закрасить\n    все\n    вправо\n  кц\n  если сверху свободно то\n    закрасить\n  все\n"
    replace: "    вправо\n    если сверху свободно то\n      закрасить\n    все\n  кц\n"
    ru: "Робот уходит из первой клетки, не проверив крышу над ней."
    en: "The Robot leaves the first cell without checking the roof above it."
  step-inside-if:
    in: solution.kum
    find: "    все\n    вправо\n"
    replace: "      вправо\n    все\n"
    verdict: RE
    ru: "Под целой крышей Робот стоит на месте. Шаг вправо должен идти после слова «все»."
    en: "Under sound roof the Robot stands still. The step right belongs after «все»."
