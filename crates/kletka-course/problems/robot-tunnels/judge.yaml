number: 3015
rating: 450
tags: [robot]
time_limit: 1
mistakes:
  or-for-and:
    in: solution.kum
    find: "    если сверху стена и снизу стена то\n"
    replace: "    если сверху стена или снизу стена то\n"
    ru: "Условие с «или» верно и при одной стене. В тоннеле должны быть обе."
    en: "A condition with «или» (or) is true with just one wall. A tunnel needs both."
  last-unchecked:
    in: solution.kum
    find: "  если сверху стена и снизу стена то\n    закрасить\n  все\n"
    replace: ""
    ru: "Дорога может кончаться тоннелем. Проверьте последнюю клетку после цикла."
    en: "The road may end in a tunnel. Check the last cell after the loop."
