number: 1010
rating: 1400
tags: [number-theory]
aliases: [Репьюниты, Repunits]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
examples:
  - {input: "37", output: "3"}
  - {input: "7", output: "6"}
  - {input: "4", output: "-1"}
extra_tests:
  - "1"
  - "3"
  - "9"
  - "5"
  - "19"
  - "23"
  - "81"
  - "59049"
  - "99989"
  - "99999"
  - "99995"
  - "99998"
  - "11111"
mistakes:
  gives-up-early:
    find: "length < n"
    replace: "length < 19"
    ru: "Вы сдаётесь слишком рано: единиц может понадобиться гораздо больше, чем вмещает целый тип. Храните только остаток."
    en: "You give up too soon: far more ones may be needed than an integer type can hold. Keep only the remainder."
  one-step-short:
    find: "length < n"
    replace: "length < n - 1"
    ru: "Иногда нужно ровно n единиц, например при n = 3. Ваш поиск заканчивается на шаг раньше."
    en: "Sometimes exactly n ones are needed, as for n = 3. Your search ends one step too soon."
  first-not-reduced:
    find: "r = 1 % n"
    replace: "r = 1"
    ru: "При n = 1 подходит уже первая единица. Её тоже нужно проверить."
    en: "For n = 1 the very first 1 will do. It must be tested too."
seeds: {"numbers":"1 0 10","groups":{"secret":"e0 a2.2 a1.16 a1.0 a8.29 a3.48 e13 a1.1 a12.9 a1000.13 a3.20+40 a3.20 a3.20+72 a8.20 c48 a6.16 c57 a3.20+152 c127 a40.46+122 a6.34 a40.22 a3.20+8 a6.28 a1000.59 a1000.56 a40.56 e9 a2.17 c67 a8.0 c15 a12.24 a1.4+80 e15 a8.47 c98 a40.18 e12 a12.26+101 a1000.6 a40.47 a6.1 e6 c90 a12.26 a40.54 a4.17 a1000.5+7 a40.26 a1000.5+55 c85 a1000.68 c78 a1000.21 e8 a1000.22 a1000.35 e5 a1000.47 a40.16 e14 a2.1+141 a2.1+125 a2.1 c131 a1000.66+140 a1000.66+28 a40.30 a1000.24 a40.17 a40.17+49 a40.17+33 e11 e2"}}
tests_sha256: "15d0efaa84d90478c8cc648caf15257dfc93e86ba856736b44ab36d20ab59e1a"
