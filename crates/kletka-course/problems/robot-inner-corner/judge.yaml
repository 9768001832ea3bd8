number: 3022
rating: 600
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  into-the-corner:
    in: solution.kum
    find: "  нц пока справа свободно\n"
    replace: "  нц пока сверху стена\n"
    verdict: RE
    ru: "Стена сверху идёт до самого угла, и Робот врезается. Проверяйте, свободно ли справа."
    en: "The wall above runs right into the corner, so the Robot crashes. Check that the right is clear."
  one-cell-too-many:
    in: solution.kum
    find: "  кц\nкон\n"
    replace: "  кц\n  закрасить\nкон\n"
    ru: "После второго цикла Робот уже ниже стены. Эту клетку красить не нужно."
    en: "After the second loop the Robot is already below the wall. Do not paint that cell."
