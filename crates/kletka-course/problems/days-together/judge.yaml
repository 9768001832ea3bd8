number: 214
rating: 530
tags: [conditions]
aliases: [Пересечение отрезков, Overlap of intervals]
time_limit: 1
solution: solution.py
input: |
  a: 1..92
  b: a..92
  c: 1..92
  d: c..92
examples:
  - {input: "2\n7\n5\n11", output: "3"}
  - {input: "10\n20\n1\n4", output: "0"}
  - {input: "3\n8\n8\n8", output: "1"}
extra_tests:
  - "1\n30\n10\n12"
  - "10\n12\n1\n30"
  - "5\n11\n2\n7"
  - "1\n4\n5\n9"
  - "5\n9\n1\n4"
  - "1\n5\n5\n9"
  - "5\n9\n1\n5"
  - "1\n92\n1\n92"
  - "1\n1\n92\n92"
mistakes:
  last-day-lost:
    find: "last - first + 1"
    replace: "last - first"
    ru: "Одного дня не хватает. С 5-го по 7-й день — это три дня, а не два."
    en: "You are one day short. From day 5 to day 7 is three days, not two."
  negative:
    find: "print(0)"
    replace: "print(last - first + 1)"
    ru: "Если ребята не встретились, получается отрицательное число дней. Этот случай нужно разобрать отдельно."
    en: "If the two never meet, you get a negative number of days. That case needs separate handling."
  one-day-missed:
    find: "first <= last"
    replace: "first < last"
    ru: "Если один уезжает в тот день, когда другой приезжает, этот день они всё же проводят вместе."
    en: "If one leaves on the day when the other arrives, they still have that day together."
  fixed-order:
    find: "max(a, c)\nlast = min(b, d)"
    replace: "c\nlast = b"
    ru: "Вы считаете, что Аня и приезжает, и уезжает раньше Бори. Порядок может быть любым."
    en: "You assume that Anya both arrives and leaves before Borya. The order can be anything."
seeds: {"numbers":"1 0","groups":{"secret":"e0 a4.6 a1.4 a4.13 a6.42 a6.22 a2.24 a4.48 a3.12 a3.37 a4.34 a1.3+81 a1.3 a6.56 a3.10+104 a8.43 a3.47 a1000.36 c145 a1000.74 a40.4 a12.15 c88 a8.26+114 a2.8 a3.10+72 c120 c144+46 a12.30 c28 e13 c27 a1.0 a3.14 a40.37 a1000.75 a6.47 a6.33 c70 c59 c27+31 a2.20 a4.44 a8.36 a4.15 c112 a2.17 c79 e9 a6.17 a40.51 e5 e15 e14 a3.10+152 e11 a12.28 a40.41 a12.2 a1000.0 e12 a40.22+107 a40.22+27 a40.22 a40.47+138 e6 a1000.54 a1000.5 a1000.54+3 a8.54 e8 a2.1 a1000.66 a1000.24 e2"}}
tests_sha256: "9cc2a66d8204f1cf63ecaa2825e86bdbcf7c9e382f93caeb7478e00918e17780"
