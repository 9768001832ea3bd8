number: 1108
rating: 1300
tags: [greedy, sorting, two-pointers]
aliases: [Лодки, Ferris wheel]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5, c: 1..10^9
  w[n]: 1..c
examples:
  - {input: "5 100\n70 30 90 40 60", output: "3"}
  - {input: "3 100\n20 20 20", output: "2"}
  - {input: "1 50\n50", output: "1"}
extra_tests:
  - "4 10\n2 3 7 8"
  - like: |
      n: 200..300, c: 100..100
      w[n]: 1..100
mistakes:
  last-left-behind:
    find: "light <= heavy"
    replace: "light < heavy"
    ru: "Когда остаётся один человек, ему тоже нужна лодка."
    en: "When one person is left, they need a boat too."
  exact-weight:
    find: "<= c"
    replace: "< c"
    ru: "Двое с суммарным весом ровно c могут плыть вместе."
    en: "Two people who weigh exactly c together may share a boat."
  light-together:
    find: "w[light] + w[heavy] <= c:\n        light += 1\n    heavy -= 1"
    replace: "light < heavy and w[light] + w[light + 1] <= c:\n        light += 1\n    light += 1"
    ru: "Вы сажаете лёгких вместе, а каждый из них мог бы составить пару тяжёлому."
    en: "You seat the light people together, but each of them could have joined a heavy one."
seeds: {"numbers":"0 100000 2 1","groups":{"secret":"e0 a1.5 a1.0 a1.16+22 a2.0 c33+43 a2.3 c8 a2.35 a6.41+114 a2.23 c79+13 c79+77 a40.49 a2.34+105 c115+84 c115+100 a3.11 a3.43 c96 a1.0+0 c84 c117 a2.14 c122 a4.18 e3 a4.40 a3.1 a8.16 c61+49 a1000.19 a8.45 a40.27+142 a6.11 c19 a8.26 c57 a6.53 c145+154 c36 c1 a4.1 a2.9+67 c69 a8.37 a6.41+34 a1000.14+24 e2 a6.41+18 a6.1 c41 a12.0 a6.34 c75 a1000.43 a12.37 a12.18 e5 c113 a40.54 e4 a1000.30 a40.8 a40.36 a40.16 a1000.18 a1000.68 a1000.60 e10 e11 e14 e6 e15 e9 e8 e12 e7"}}
tests_sha256: "8501d0a3920d21080210d5cb99d2ac8f64e234d679d621cd4d11d6a8711076b3"
