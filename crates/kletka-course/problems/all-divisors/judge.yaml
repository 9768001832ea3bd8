number: 1002
rating: 880
tags: [number-theory]
aliases: [Все делители числа]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^10
examples:
  - {input: "12", output: "1 2 3 4 6 12"}
  - {input: "25", output: "1 5 25"}
  - {input: "1", output: "1"}
extra_tests:
  - "6983776800"
  - "9999999967"
  - "9998200081"
  - "9998000099"
  - "9999900000"
  - "8589934592"
  - "36"
  - "2"
mistakes:
  root-twice:
    find: "d * d < n"
    replace: "d * d <= n"
    ru: "У точного квадрата корень выводится дважды: он парный сам себе."
    en: "For a perfect square you print the root twice: it is its own partner."
  root-lost:
    find: "if d * d > n:\n    d -= 1"
    replace: "d -= 1"
    ru: "У точного квадрата пропадает средний делитель — его корень."
    en: "For a perfect square the middle divisor, its root, goes missing."
  wrong/in_pairs.py:
    ru: "Делители верные, но идут парами. Большие нужно отложить и вывести после всех маленьких, по возрастанию."
    en: "The divisors are right, but come in pairs. Hold the large ones back, and print them after all the small ones in increasing order."
seeds: {"numbers":"1 0","texts":[" "," "],"groups":{"secret":"e0 a1.6 a1.2 a2.5 a2.2 a2.21 a1.12 a1.16 a1.0 a12.12 a40.2 a8.33 a3.16 a3.38 a3.56 a40.11 a12.9 a40.46 a8.26 a6.43 a3.11 a3.33 a3.18 c24 a6.1 c115 a1000.0 a40.10 a12.18 a40.45 c116 a40.56 a1.16+20 e13 a1000.30 a12.28 a1000.49 a1000.56 a8.18 a8.18+72 c72 a12.20 c135 c4 a1000.43 c7 a1.0+117 c112 c69 e9 a40.3+82 a40.3 e15 a40.18 a40.24 a40.41 c90 e12 a1000.6 e6 a40.54 a1000.16 a1000.37+145 a1000.37 a1000.37+49 e8 a1000.14+7 a1000.14 a1000.14+55 e5 e14 c50 a1000.66 e11 e2"}}
tests_sha256: "6b1802ebb8d2bcb9f97e4ff56953aa830fe8429563888eb6cc1bd9038eb631af"
