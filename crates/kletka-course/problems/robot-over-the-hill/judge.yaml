number: 3030
rating: 950
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  short-top:
    in: solution.kum
    find: "  нц пока снизу стена\n    закрасить\n    вправо\n  кц\n"
    replace: "  закрасить\n  вправо\n"
    verdict: RE
    ru: "Площадка может быть длиннее одной клетки. Пройдите её циклом, прежде чем спускаться."
    en: "The top may be longer than one cell. Cross it with a loop before going down."
  no-step-down:
    in: solution.kum
    find: "  кц\n  вниз\n  нц пока снизу стена\n"
    replace: "  кц\n  нц пока снизу стена\n"
    ru: "Сойдя с площадки, Робот висит над ступенькой. Перед последним циклом нужен шаг вниз."
    en: "Having left the top, the Robot hangs above a stair. It needs a step down before the last loop."
