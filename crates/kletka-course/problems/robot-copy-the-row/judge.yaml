number: 3014
rating: 450
tags: [robot]
time_limit: 1
mistakes:
  stays-below:
    in: solution.kum
    find: "      вверх\n"
    replace: ""
    ru: "Закрасив отражение, вернитесь в верхний ряд: узор виден только там."
    en: "After painting a reflection, return to the top row: the pattern is only there."
  last-unchecked:
    in: solution.kum
    find: "  если клетка закрашена то\n    вниз\n    закрасить\n    вверх\n  все\n"
    replace: ""
    ru: "У последней клетки тоже может быть отражение. Проверьте её после цикла."
    en: "The last cell may have a reflection too. Check it after the loop."
