number: 3024
rating: 700
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  beside-the-shelves:
    in: solution.kum
    find: "  кц\n  вправо\n  нц пока снизу свободно\n"
    replace: "  кц\n  нц пока снизу свободно\n"
    verdict: RE
    ru: "На обратном пути цикл выводит Робота левее обеих стен. Перед спуском шагните вправо."
    en: "On the way back the loop takes the Robot to the left of both walls. Step right before going down."
  stays-on-its-row:
    in: solution.kum
    find: "  нц пока снизу свободно\n    вниз\n  кц\n"
    replace: ""
    ru: "Расстояние между стенами может быть больше одной клетки. Спускайтесь, пока снизу свободно."
    en: "The walls may be more than one cell apart. Go down while the way is clear."
