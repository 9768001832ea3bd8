number: 3029
rating: 900
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  past-the-edge:
    in: solution.kum
    find: "    влево\n    закрасить\n    вправо\n"
    replace: "    закрасить\n"
    ru: "После внутреннего цикла Робот уже сошёл со ступеньки. Её край на клетку левее."
    en: "After the inner loop the Robot is already off the stair. Its edge is one cell to the left."
  falls-for-ever:
    in: solution.kum
    find: "    вниз\n"
    replace: "    нц пока снизу свободно\n      вниз\n    кц\n"
    verdict: RE
    ru: "Под последней ступенькой ничего нет, и спуск не кончается. Высота ступеньки известна: хватит одного шага."
    en: "There is nothing below the last stair, so the descent never ends. The height of a stair is known: one step is enough."
