number: 3005
rating: 300
tags: [robot]
time_limit: 1
samples: 2
mistakes:
  only-the-first:
    in: solution.kum
    find: "  вниз\n  вправо\n  вверх\n"
    replace: "  вправо\n"
    verdict: RE
    ru: "Этот путь годится для первого лабиринта. Проверьте его на втором."
    en: "This route suits the first maze. Try it on the second."
  only-the-second:
    in: solution.kum
    find: "  вправо\n  вниз\n"
    replace: "  вниз\n  вправо\n"
    verdict: RE
    ru: "Этот путь годится для второго лабиринта. Проверьте его на первом."
    en: "This route suits the second maze. Try it on the first."
