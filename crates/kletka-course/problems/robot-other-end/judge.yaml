number: 3012
rating: 350
tags: [robot]
time_limit: 1
samples: 2
mistakes:
  two-ifs:
    in: solution.kum
    find: "  иначе\n"
    replace: "  все\n  если справа стена то\n"
    ru: "Робот перешёл мост и вернулся. Второй путь должен стоять в ветке «иначе»."
    en: "The Robot crossed the bridge and came back. The second walk belongs under «иначе» (else)."
  always-right:
    in: solution.kum
    find: "  если слева стена то\n    нц пока справа свободно\n      вправо\n    кц\n  иначе\n    нц пока слева свободно\n      влево\n    кц\n  все\n"
    replace: "  нц пока справа свободно\n    вправо\n  кц\n"
    ru: "Робот может начинать и на правом конце. Тогда идти нужно влево."
    en: "The Robot may also start at the right end. Then it must go left."
