number: 1210
rating: 1500
tags: [binary-search]
aliases: [Верёвочки, Провода, Двоичный поиск по ответу]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000, k: 1..10^9
  a[n]: 1..10^9
examples:
  - {input: "3 5\n20 9 14", output: "7"}
  - {input: "2 10\n4 5", output: "0"}
  - {input: "2 1\n3 50", output: "50"}
extra_tests:
  - "1 1\n1000000000"
  - "2 9\n4 5"
  - like: |
      n: 500..1000, k: 1..5000
      a[n]: 1..10^9
  - like: |
      n: 10..20, k: 10^9..10^9
      a[n]: 9*10^8..10^9
mistakes:
  sewn-together:
    find: "total >= k"
    replace: "sum(a) // piece >= k"
    ru: "Вы делите общую длину, но обрезки разных лент сшивать нельзя."
    en: "You divide the total length, but offcuts of different ribbons may not be joined."
  shortest-limits:
    find: "10**9 + 1"
    replace: "min(a) + 1"
    ru: "Кусок может быть длиннее самой короткой ленты: её можно просто не использовать."
    en: "A piece may be longer than the shortest ribbon, which can simply be left unused."
  never-zero:
    find: "good = 0"
    replace: "good = 1"
    ru: "Иногда не хватает даже кусков длины 1. Тогда ответ равен 0."
    en: "Sometimes even pieces of length 1 are too few. The answer is then 0."
seeds: {"numbers":"0 1000 1 1000000000 2","groups":{"secret":"e0 a1.7 a2.6 a1.2 a1.2+48 a1.0 a1.12 a2.5 a3.51 a3.51+91 a3.28 a8.23 a2.16 c66 c42 c115 a3.24 a3.21+70 a4.41 a6.15 a4.0 a8.45 e3 a4.30 c78 a8.30 a6.35 a6.0+147 a4.20+81 a4.20 a4.14 a4.20+33 a6.10 a6.49 a3.1 a8.15+95 a1000.64 c30 a8.15+31 a8.11 c117+36 c117 c92+53 e2 c98 c92 c134 c147 c99 c29 c143 c40 a1000.4 c4 c52 c23 a1000.20 a1000.20+24 a1000.20+152 a1000.58 e5 a1000.58+122 a1000.37 e4 a12.9 a40.3 a40.42 a40.8 a1000.9 e10 e13 e11 e15 e14 e9 e8 e6 e12 e7"}}
tests_sha256: "4eaecb4db627107f9040d778af6b491f2768b0a64f6cf6e493c429f42fd177b3"
