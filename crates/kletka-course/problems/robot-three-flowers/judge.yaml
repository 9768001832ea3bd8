number: 3017
rating: 400
tags: [robot]
time_limit: 1
mistakes:
  no-step-back:
    in: solution.kum
    find: "  закрасить\n  вправо\nкон\n"
    replace: "  закрасить\nкон\n"
    ru: "Цветки сдвинулись. После последнего лепестка верните Робота в серединку."
    en: "The flowers have drifted. Bring the Robot back to the centre after the last petal."
  paints-the-centre:
    in: solution.kum
    find: "нач\n  вверх\n"
    replace: "нач\n  закрасить\n  вверх\n"
    ru: "Серединка цветка должна остаться чистой."
    en: "The centre of a flower must stay clean."
