number: 3010
rating: 400
tags: [robot]
time_limit: 1
mistakes:
  three-sides:
    in: solution.kum
    find: "  нц пока сверху свободно\n    закрасить\n    вверх\n  кц\n"
    replace: "  закрасить\n"
    ru: "Осталась четвёртая сторона: по ней Робот вернётся в начальную клетку."
    en: "The fourth side is left: it takes the Robot back to the start."
  follows-the-fence:
    in: solution.kum
    find: "  нц пока справа свободно\n"
    replace: "  нц пока сверху стена\n"
    verdict: RE
    ru: "Забор сверху тянется до самого угла и не остановит Робота. Проверяйте, свободно ли впереди."
    en: "The fence above runs right to the corner, so it will not stop the Robot. Check that the way ahead is clear."
