number: 1307
rating: 1450
tags: [stacks-and-queues]
aliases: [Ближайший меньший слева, Nearest smaller values]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
  a[n]: 1..10^9
examples:
  - {input: "6\n2 5 6 4 4 1", output: "0 1 2 1 1 0"}
  - {input: "3\n1 2 3", output: "0 1 2"}
extra_tests:
  - like: |
      n: 100..200
      a[n]: 1..6
mistakes:
  equal-counts:
    find: ">= a[i]"
    replace: "> a[i]"
    ru: "Дом такой же высоты не подходит: нужен строго более низкий."
    en: "A house of the same height will not do: it must be strictly lower."
  pops-once:
    find: "while len"
    replace: "if len"
    ru: "Новый дом может убрать из стека сразу несколько прежних. Нужен цикл."
    en: "A new house may remove several earlier ones from the stack. You need a loop."
  wrong/walk_left.py:
    verdict: TLE
    ru: "Идти влево от каждого дома слишком долго, если высоты убывают. Какие дома уже никогда не станут ответом?"
    en: "Walking left from every house is too slow when the heights decrease. Which houses can never be an answer again?"
seeds: {"numbers":"0 100000 1","texts":[" "],"groups":{"secret":"e0 a1.0 a1.0+50 a2.5 a2.3 a3.19 a3.18 a2.13 a2.25 a8.23 a2.2 a2.2+32 a4.38 c115 a4.5 a3.2 a8.19 a4.41 a1.7 a1000.19 c145 a2.17 a3.5 a3.5+83 a3.33 e3 a4.2 a4.12 c122 a4.25 c18 c78 a3.23 e2 c121 a8.5 c37 a40.27 c106 a12.35 c91+7 a4.25+15 a8.18+26 a8.18 a8.18+106 a6.25 c91 c91+55 c19 a6.38 c86 a12.5 a1000.43 c91+87 c50 c15 a1000.72+153 a1000.72 e5 a6.7 a12.3 a4.2+117 a1000.46 c111 e4 a40.52 a40.37 a40.9 a1000.75 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "ea6207b8559d727298da19d4a9594eaf9f5aef11b296fe97bd915f84352db401"
