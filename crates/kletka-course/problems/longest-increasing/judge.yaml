number: 1411
rating: 1930
tags: [dynamic-programming, binary-search]
aliases: [НВП, наибольшая возрастающая подпоследовательность]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
  a[n]: 1..10^9
examples:
  - {input: "7\n5 1 6 2 3 9 4", output: "4"}
  - {input: "3\n7 7 7", output: "1"}
extra_tests:
  - "6\n4 5 6 1 2 3"
  - "5\n1 2 2 3 3"
  - "3\n3 2 1"
  - "2\n999999999 1000000000"
  - {like: "n: 100000..100000\na[n]: 1..10^9 sorted"}
mistakes:
  equal-heights:
    find: "tails, x)"
    replace: "tails, x + 1)"
    ru: "В цепочку попадают равные высоты, а она должна возрастать строго."
    en: "Equal heights get into the chain, but it must rise strictly."
  takes-every-record:
    find: "tails[k] = x"
    replace: "pass"
    ru: "Берётся каждая вершина выше последней взятой. Иногда высокую вершину выгоднее пропустить."
    en: "Every peak higher than the last one chosen is taken. Sometimes a high peak is better skipped."
  wrong/every_pair.py:
    verdict: TLE
    ru: "Для каждого снимка перебираются все предыдущие. При ста тысячах снимков это миллиарды шагов."
    en: "All earlier photographs are tried for each one. With a hundred thousand of them that is thousands of millions of steps."
seeds: {"numbers":"1 100000 0 2","groups":{"secret":"e0 a1.0 a1.12 c6 a2.1+9 a3.50 a2.3 a3.18 a2.16 a2.2 a1.0+80 a2.37+126 a2.37+46 c31 a4.52 a3.2 a3.21 c61 c90 c67 e3 a4.23 a4.14 a4.9 a4.53 e2 c110 a3.1 c14 a6.37 c25+24 c25+104 c122 a6.17 a6.8 a8.41 a8.0 c127 a3.19+67 a8.2 c147 a8.32 a12.4 c40 c82 c81+97 e5 a40.43+150 a1000.46 c94 a8.21 a12.24 a12.6 a40.54 e4 a40.46 a1000.30 a40.3 a8.54+34 a40.26 a40.11 a40.12 a40.21 a1000.38 a1000.9 a1000.75+141 a1000.75+109 a1000.61 a1000.51 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "53780a0e8c6fbaf8f0304c6578d6d7e4eab49d0e70a4a302bddcd00c266efad7"
