number: 108
rating: 270
tags: [arithmetic]
aliases: [Стоимость покупки, Рубли и копейки]
time_limit: 1
solution: solution.py
input: |
  a: 0..1000
  b: 0..99
  n: 1..1000
examples:
  - {input: "12\n40\n3", output: "37 20"}
  - {input: "0\n50\n4", output: "2 0"}
  - {input: "7\n35\n3", output: "22 5"}
extra_tests:
  - "1000\n99\n1000"
  - "0\n0\n1"
  - "0\n29\n100"
  - "1\n15\n100"
  - "0\n57\n1"
  - "0\n99\n1"
  - "4\n35\n1"
mistakes:
  no-carry:
    find: "total // 100, total % 100"
    replace: "a * n, b * n"
    ru: "Копеек получилось 100 или больше. Каждая полная сотня копеек должна превратиться в рубль."
    en: "You have 100 kopecks or more. Every full hundred kopecks must become a rouble."
  lost-roubles:
    find: "total // 100"
    replace: "a * n"
    ru: "Копейки верные, а рублей не хватает: потерялись те, что набрались из копеек."
    en: "The kopecks are right, but the roubles are short: those that the kopecks add up to have been lost."
  no-brackets:
    find: "(a * 100 + b) * n"
    replace: "a * 100 + b * n"
    ru: "На количество тетрадей умножаются только копейки. Умножение выполняется раньше сложения: проверьте скобки."
    en: "Only the kopecks are multiplied by the number of books. Multiplication comes before addition, so check your brackets."
  no-space:
    in: solution.pas
    find: "100, ' ', total"
    replace: "100, total"
    ru: "Рубли и копейки слились в одно число. Выведите между ними пробел."
    en: "The roubles and kopecks have run together into one number. Print a space between them."
seeds: {"numbers":"100","texts":[" "],"groups":{"secret":"e0 a1.5 a2.6 a8.22+124 a1.4 a1.8+6 a2.29 a6.32 a1.8 a6.32+14 a8.22+28 a2.3 a1.6 a1.14 a2.4 a3.6 a8.11 a6.10+59 a6.10 a2.11 a6.13 a8.53 a4.37 a8.22+108 a8.5 a40.8 a1.0 a12.22 a40.1 a1.5+20 a3.17 c86 a3.26 a40.53 e13 a4.19 a2.1+89 a1.5+148 a1.4+0 a3.30 e14 a2.1 a12.26 c14 e11 a8.17 a1000.26 c62 a1.1+101 a1.1 c87 c7 e9 e6 e5 e15 c114 a1.17+7 c53 e12 a6.34 a40.34 a1000.2 a1000.68 e8 a6.17 a40.51+143 a1000.47 a1000.24 a1.17+39 a1.17 a40.0 a6.34+72 a40.51 e2"}}
tests_sha256: "962260a6d833d2ff1aa5abaa1cafd52999e8d816c0a4944decdedbc6608166b6"
