number: 1001
rating: 800
tags: [number-theory, loops]
aliases: [Проверка на простоту, Primality test]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^10
examples:
  - {input: "13", output: "YES"}
  - {input: "91", output: "NO"}
  - {input: "1", output: "NO"}
extra_tests:
  - "2"
  - "3"
  - "4"
  - "9"
  - "25"
  - "49"
  - "121"
  - "561"
  - "1000000007"
  - "2147483647"
  - "4294967297"
  - "4294967311"
  - "9999999967"
  - "9998200081"
  - "9998000099"
  - "9999999874"
mistakes:
  one-is-prime:
    find: "    if n == 1:\n        return False\n"
    replace: ""
    ru: "Единица не простая: у неё только один делитель."
    en: "One is not prime: it has only one divisor."
  root-missed:
    find: "d * d <= n"
    replace: "d * d < n"
    ru: "Квадраты простых чисел, например 9 и 25, у вас простые. Сам корень тоже нужно проверить."
    en: "You take squares of primes, such as 9 and 25, for primes. The square root itself must be tried too."
  answers-too-soon:
    find: "        d += 1"
    replace: "        return True"
    ru: "Вы отвечаете «простое», как только один делитель не подошёл. Это можно сказать лишь после всего цикла."
    en: "You answer \"prime\" as soon as one divisor fails. You can say that only after the whole loop."
seeds: {"numbers":"1 2 0","texts":["YES","NO"],"groups":{"secret":"e0 a1.6 a1.2 a2.2 a2.21 a1.12 a1.0 a4.8 a12.12 a40.2 a8.13 a8.33 a3.56 a40.11 a40.46 a3.33+27 a3.33 a3.18 a12.13 a6.45 a40.46+5 c24 a2.17 a1000.0 a8.39 c124 a3.33+43 a6.28 a12.18+54 a12.18 a40.28 a1000.0+60 c116 a40.56 c24+122 e13 a12.28 a1000.49 a3.17 a1000.56 c105 a12.26 a12.20 a1000.19 a6.1 c28 a1.0+80 a1000.43 c81 a2.21+148 a1000.31 a40.39 c16 c2 e9 a40.3 a40.3+31 a40.2+97 e15 c37 a40.18 a40.44 e12 a1000.6 e6 c60 a1000.2 e8 a1000.14+19 a1000.14 e5 a40.16 e14 a1000.62 e11 e2"}}
tests_sha256: "ee6b43e8b00d9be7cac8feba88d329c95f6739aec90f03f69352324ebe2431db"
