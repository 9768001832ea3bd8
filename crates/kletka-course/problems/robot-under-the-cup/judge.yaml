number: 3026
rating: 750
tags: [robot]
time_limit: 1
exam_points: true
mistakes:
  stays-on-the-rim:
    in: solution.kum
    find: "  вправо\n  вниз\n  нц пока слева стена\n"
    replace: "  вправо\n  нц пока слева стена\n"
    ru: "Перешагнув через край, Робот ещё выше стенки. Перед циклом нужен шаг вниз."
    en: "Having crossed the rim, the Robot is still above the side. It needs a step down before the loop."
  not-at-the-side:
    in: solution.kum
    find: "  нц пока справа свободно\n    вправо\n  кц\n"
    replace: ""
    verdict: RE
    ru: "Робот может стоять посреди дна. Сначала дойдите до стенки."
    en: "The Robot may be in the middle of the bottom. Walk to a side first."
