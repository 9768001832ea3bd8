number: 3023
rating: 650
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  starts-midway:
    in: solution.kum
    find: "    вверх\n  кц\n  вниз\n  нц пока справа стена\n"
    replace: ""
    ru: "Забор может продолжаться выше Робота. Сначала найдите его верхний конец."
    en: "The fence may go on above the Robot. Find its top first."
  wrong-side:
    in: solution.kum
    find: "  нц пока слева стена\n"
    replace: "  нц пока справа стена\n"
    ru: "После обхода забор оказывается слева от Робота. Поменяйте условие цикла."
    en: "Once the Robot has gone round, the fence is on its left. Change the condition."
