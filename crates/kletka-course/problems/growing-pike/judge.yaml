number: 1104
rating: 1050
tags: [greedy, sorting]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000, m: 1..10^9
  a[n]: 1..10^9
examples:
  - {input: "5 3\n9 2 40 4 1", output: "4"}
  - {input: "3 5\n5 7 5", output: "0"}
extra_tests:
  - "5 1000000000\n999999999 999999999 999999999 999999999 999999999"
  - "4 2\n8 4 2 1"
  - "4 2\n9 4 2 1"
  - like: |
      n: 20..30, m: 2..20
      a[n]: 1..150
mistakes:
  given-order:
    find: "a.sort()\n"
    replace: ""
    ru: "Щука не обязана есть рыб по порядку. К слишком крупной можно вернуться, когда она подрастёт."
    en: "The pike need not eat the fish in the given order. It can come back to a big one when it has grown."
  eats-equal:
    find: "x < m"
    replace: "x <= m"
    ru: "Рыбу такой же массы щука съесть не может."
    en: "The pike cannot eat a fish of its own mass."
  never-grows:
    find: "        m += x\n"
    replace: ""
    ru: "После каждой рыбы щука становится тяжелее."
    en: "The pike gets heavier after each fish."
seeds: {"numbers":"0 1000 2 1","groups":{"secret":"e0 a2.6 a1.0 a1.0+32 a2.0 a2.5 a3.36 a3.50 a3.19 a2.8 a2.23 c96+66 c96 c132 a1.1+145 a1.1 a2.33 c115 a40.56 a40.56+110 a4.43 a4.56 a2.31+15 a40.56+126 a40.56+46 e3 a6.23 c122 a8.42 c107 a1.0+80 c27 a3.23 a6.0 a2.6+154 c14 a4.39 a4.22 c49 a6.29 c77 a8.34 a4.1 c136 c136+92 a8.14 a8.0 a8.42+20 e2 c35 a12.19 a12.5 a1000.43 c64 a12.31 c142 a40.7 a8.55 e5 a40.46 a40.15 e4 a40.19 a40.35 a40.16+67 e10 a1000.61 a1000.16 a1000.68 e13 e11 a1000.11 e15 e14 e9 e8 e6 e12 e7"}}
tests_sha256: "eb79832bd67cf34957b6c0d65914cf7086c1728bc41020e9eb0f6abc5f729e46"
