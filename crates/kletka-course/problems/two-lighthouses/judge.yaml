number: 1005
rating: 1060
tags: [number-theory]
aliases: [НОК, Наименьшее общее кратное]
time_limit: 1
solution: solution.py
input: |
  a: 1..10^9, b: 1..10^9
  t: 1..10^18
examples:
  - {input: "4 6\n24", output: "8"}
  - {input: "3 3\n10", output: "3"}
  - {input: "5 7\n4", output: "0"}
extra_tests:
  - "1 1\n1000000000000000000"
  - "1000000000 999999999\n999999999000000000"
  - "1000000000 999999999\n999999998999999999"
  - "600000000 900000000\n1000000000000000000"
  - "1 1000000000\n999999999999999999"
  - like: |
      a: 2..30, b: 2..30
      t: 10^17..10^18
mistakes:
  counted-twice:
    find: " - t // both"
    replace: ""
    ru: "Секунды, когда вспыхивают оба маяка, посчитаны дважды."
    en: "The seconds when both lighthouses flash are counted twice."
  product-for-lcm:
    find: "a // gcd(a, b) * b"
    replace: "a * b"
    ru: "Вспышки могут совпадать чаще, чем раз в a · b секунд. Для 4 и 6 это случается уже на 12-й секунде."
    en: "The flashes may coincide more often than every a · b seconds. For 4 and 6 it happens as early as second 12."
  joint-flashes-dropped:
    find: "- t // both"
    replace: "- 2 * (t // both)"
    ru: "Совместные вспышки пропали совсем. Каждую из них нужно посчитать один раз."
    en: "The joint flashes have vanished altogether. Each should be counted once."
seeds: {"numbers":"0","groups":{"secret":"e0 a3.15 a6.41 a2.13 a3.25 a4.31 a4.2 a1.3 a2.33 a8.53 a8.34 a6.0 a1.12+51 a1.0 a4.8 a2.5 a1.12 a40.11 a4.26+46 a8.26 a12.21 a12.25+41 a1000.0 a1000.40 a8.15 a8.15+109 c109 c64 a12.26 a1000.42+53 a1000.42 a1000.42+69 c107 c11 c92 c49 a1000.58 c38 c14+28 a40.14 e11 e13 c14 c14+156 c71 c141 c14+60 c123 a1000.13 e14 a40.3 e9 e6 e5 c50 e15 c24 c24+127 a40.19 e12 a1000.64+54 a1000.64+22 a1000.64 a1000.6+155 a1000.6 c2 a1000.3 a40.34 a1000.60 e8 a1000.24 a40.0+81 a40.0 a1000.33 e2"}}
tests_sha256: "b23fb918039fff234328af49417d9f77f39368f694cfa2c306965f15a052325c"
