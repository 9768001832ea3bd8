number: 1208
rating: 1400
tags: [binary-search, sorting]
aliases: [Количество чисел в диапазоне, Lower bound]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^4, q: 1..10^4
  a[n]: 1..10^9
  repeat q: l: 1..10^9, r: l..10^9
examples:
  - {input: "6 4\n50 20 80 20 35 50\n20 50\n21 49\n81 99\n50 50", output: "5\n1\n0\n2"}
extra_tests:
  - like: |
      n: 50..100, q: 50..100
      a[n]: 3..20
      repeat q: l: 1..22, r: l..22
  - "2 2\n1 1000000000\n1 1000000000\n1000000000 1000000000"
mistakes:
  upper-price-lost:
    find: "most + 1"
    replace: "most"
    ru: "Кроссовки с ценой ровно r тоже подходят, и таких может быть несколько."
    en: "Trainers that cost exactly r count too, and there may be several."
  first-never-tried:
    find: "l = -1"
    replace: "l = 0"
    ru: "Поиск не проверяет самую дешёвую пару. Что он вернёт, если все цены не меньше искомой?"
    en: "Your search never tests the cheapest pair. What does it return if no price is below the one sought?"
  scans-all:
    find: "cheaper(most + 1) - cheaper(least)"
    replace: "sum(1 for x in a if least <= x <= most)"
    verdict: TLE
    ru: "Просматривать все цены для каждого запроса слишком долго. Отсортируйте их и ищите границы двоичным поиском."
    en: "Looking at every price for each query is too slow. Sort them and find the boundaries by binary search."
seeds: {"numbers":"0 10000 2 1","groups":{"secret":"e0 a1.0 a2.21 a1.2 a2.0 c6 a2.11 a2.30 a2.16 a2.25 a2.25+84 a2.5 a2.11+43 a3.15 a3.3 a3.19 a3.44 e3 a4.53 a4.53+48 a4.6 a4.6+13 a4.6+77 a3.6 a3.15+60 a3.5 a3.5+129 c108 c57 a4.38 a3.4 a4.12 a3.11 a3.11+134 a4.0 a3.1 a2.1 c116 a4.49 a3.1+57 a4.15 a4.2 e2 c115 c73 a3.1+89 c56 a6.34 a6.34+50 c104 c100 c4 a4.53+80 a1000.4 a4.20 c76 c28 c10 a3.44+117 a3.3+67 e4 a6.1 c70 c40 c77 a40.53 e5 a40.38 a40.0 e10 e16 e13 e17 e11 e15 e14 e6 e8 e9 e12 e7"}}
tests_sha256: "d856f08338fe50b3e622fa4b9585bb445d47a4afba9c2d6a051a33f640cd4e01"
