number: 1404
rating: 1400
tags: [dynamic-programming]
aliases: [размен, монеты]
time_limit: 1
solution: solution.py
input: |
  n: 1..20, s: 1..10^4
  c[n]: 1..10^4 distinct
examples:
  - {input: "3 8\n1 4 5", output: "2"}
  - {input: "2 7\n4 6", output: "-1"}
extra_tests:
  - "1 10000\n1"
  - "1 10000\n10000"
  - "1 1\n10000"
  - "2 9\n5 3"
  - "1 9999\n2"
  - "20 10000\n274 332 242 359 176 75 345 101 35 212 104 326 324 226 142 95 183 224 383 302"
  - "20 9999\n2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40"
  - "20 9973\n1613 2898 2587 1113 1625 713 552 1237 1436 2684 2820 1272 800 1656 1027 1491 2180 405 475 1762"
mistakes:
  wrong/greedy.py:
    ru: "Каждый раз берётся самая крупная монета. Для монет 1, 4, 5 и суммы 8 это не лучший выбор."
    en: "The largest coin is taken every time. With coins 1, 4, 5 and the sum 8 that is not the best choice."
  prints-infinity:
    find: "-1 if best[s] > s else best[s]"
    replace: "best[s]"
    ru: "Когда сумму набрать нельзя, вместо −1 выводится «бесконечность»."
    en: "When the sum cannot be made, \"infinity\" is printed instead of −1."
seeds: {"numbers":"1 20 0 10000","groups":{"secret":"e0 a1.8 a1.2 a1.0 a4.49 c66 c7 a2.30 a3.50 a6.27 a2.1 c114 a3.12 a4.3 a3.10 a6.52 a4.10 c79 e3 c97 a1000.27 a3.31+39 a3.31 e2 a4.35 a4.44 a4.44+134 a4.44+70 a2.17 a6.40 a6.24 a3.45 c50 c92 a4.14 a8.48 c58 c147 c35 c2 a6.11 a8.41 a8.14 a8.40 e5 a40.44 a1000.22 a8.0 a8.0+69 c131 c131+12 c125 c23 a12.23 a12.27 a12.27+36 c15 a12.21 e4 a12.36 a1000.48 a40.35 a12.9 a40.18 e10 a1000.61 e11 e13 a40.55 a1000.62+19 a1000.62 e15 a1000.3 e14 e9 e6 e8 e12 e7"}}
tests_sha256: "5c2a2a9d580c44114524a91321ecd430e4ea5a0e928b0df0847f6551a0eb6ba8"
