number: 3018
rating: 550
tags: [robot]
time_limit: 1
mistakes:
  paints-first:
    in: solution.kum
    find: "    вниз\n    закрасить\n"
    replace: "    закрасить\n    вниз\n"
    ru: "Сначала спускайтесь, потом красьте. Иначе коридор закрашен, а дно шахты — нет."
    en: "Go down first and paint second. Otherwise the corridor is painted and the bottom is not."
  last-shaft-missed:
    in: solution.kum
    find: "  кц\n  шахта\nкон\n"
    replace: "  кц\nкон\n"
    ru: "Шахта может быть и под последней клеткой. Нужен ещё один вызов после цикла."
    en: "There may be a shaft under the last cell too. One more call is needed after the loop."
