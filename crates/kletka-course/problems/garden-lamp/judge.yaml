number: 208
rating: 410
tags: [conditions]
aliases: [Промежуток через полночь]
time_limit: 1
solution: solution.py
input: |
  a: 0..23
  b: 0..23
  t: 0..23
  where a != b
examples:
  - {input: "6\n9\n7", output: "YES"}
  - {input: "6\n9\n9", output: "NO"}
  - {input: "21\n6\n2", output: "YES"}
  - {input: "21\n6\n12", output: "NO"}
extra_tests:
  - "21\n6\n21"
  - "21\n6\n6"
  - "6\n9\n6"
  - "6\n9\n5"
  - "6\n9\n15"
  - "21\n6\n23"
  - "21\n6\n0"
  - "21\n6\n20"
  - "21\n6\n5"
  - "23\n0\n23"
  - "23\n0\n0"
  - "0\n23\n23"
  - "0\n1\n0"
mistakes:
  no-midnight:
    find: "t >= a or t < b"
    replace: "t >= a and t < b"
    ru: "Если фонарь горит через полночь, программа всегда отвечает NO. Час не может быть сразу и поздним вечером, и ранним утром."
    en: "When the lamp stays on past midnight, your program always says NO. An hour cannot be both late evening and early morning."
  swapped-ends:
    find: "t >= a or t < b"
    replace: "t >= b and t < a"
    ru: "Когда фонарь горит через полночь, ответ получается обратным. Между меньшим и большим числом он как раз выключен."
    en: "When the lamp stays on past midnight, your answer is the wrong way round. Between the smaller number and the larger it is off."
  wrong/last_hour.py:
    ru: "Фонарь гаснет ровно в b часов, так что через полчаса он уже не горит. Проверьте, где нужно строгое сравнение."
    en: "The lamp goes off at exactly b o'clock, so half an hour later it is dark. Check where you need a strict comparison."
seeds: {"texts":["YES","NO","YES","NO"],"groups":{"secret":"e0 e13 a12.23 a1.1 a2.9 a8.6 a8.11 a2.34 a2.37 a12.1 c100 a4.1 a6.44 a1000.64 a6.15 c61 a12.9 c145 e9 a8.46 a40.5 a1.0 a4.55 a12.24 a3.53 c19+85 e15 a1000.12+111 a1000.12 a2.5 e12 a1000.0 c11 c69 a6.38 c51 e6 e14 c129 c24 e8 a4.49 e5 a6.28 c22 a1000.47 a4.26 c39 a40.36 a1000.24 a1000.70 c87 e11 a40.1 a8.24 c127+26 a3.31 a1000.32 c40 c127+10 a40.47 a40.47+129 a1000.32+72 c112 a40.47+49 c128 a3.35 c113 a8.36 a3.16 c76 a4.22 c90 a4.49+43 e2"}}
tests_sha256: "d6317b940aec4ec1bd7d2eacb26f3ae301549d100f79e8d7f52fecac8274af28"
