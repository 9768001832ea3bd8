number: 3009
rating: 350
tags: [robot]
time_limit: 1
mistakes:
  only-to-the-right:
    in: solution.kum
    find: "  нц пока слева свободно\n    влево\n  кц\n"
    replace: ""
    ru: "Слева от Робота тоже могут быть клетки. Сначала дойдите до левой стены."
    en: "There may be cells to the left of the Robot too. Walk to the left wall first."
  last-left-clean:
    in: solution.kum
    find: "  кц\n  закрасить\nкон\n"
    replace: "  кц\nкон\n"
    ru: "У стены цикл заканчивается, не закрасив клетку. Закрасьте её после цикла."
    en: "At the wall the loop ends without painting the cell. Paint it after the loop."
