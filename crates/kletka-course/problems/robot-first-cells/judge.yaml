number: 3001
rating: 100
tags: [robot]
time_limit: 1
mistakes:
  no-last-paint:
    in: solution.kum
    find: "  вниз\n  закрасить\n"
    replace: "  вниз\n"
    ru: Робот не закрашивает клетку сам, когда приходит в неё. После последнего шага нужна ещё одна команда «закрасить».
    en: The Robot does not paint a cell just by coming to it. One more «закрасить» is needed after the last step.
  through-the-wall:
    in: solution.kum
    find: "  вверх\n"
    replace: ""
    verdict: RE
    ru: Справа от Робота стена, сквозь неё пройти нельзя. Сначала поднимитесь на клетку вверх.
    en: There is a wall to the Robot's right, and it cannot pass through. Go one cell up first.
