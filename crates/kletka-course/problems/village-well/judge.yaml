number: 1107
rating: 1200
tags: [sorting]
aliases: [Медиана, Median]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: 0..10^9
examples:
  - {input: "5\n12 1 4 2 3", output: "13"}
  - {input: "2\n0 7", output: "7"}
  - {input: "3\n5 5 5", output: "0"}
mistakes:
  mean:
    find: "a[n // 2]"
    replace: "sum(a) // n"
    ru: "Среднее арифметическое — не лучшее место: один далёкий дом уводит колодец от всех остальных."
    en: "The mean is not the best place: one distant house drags the well away from all the others."
  midpoint:
    find: "a[n // 2]"
    replace: "(a[0] + a[-1]) // 2"
    ru: "Середина улицы удобна крайним домам, а нам важна сумма по всем. Сколько домов слева от колодца и сколько справа?"
    en: "The middle of the street suits the end houses, but we need the sum for all. How many houses are on each side of the well?"
  not-sorted:
    find: "a.sort()\n"
    replace: ""
    ru: "Дома даны не по порядку. Средний во вводе — не обязательно средний на улице."
    en: "The houses are not given in order. The middle one in the input need not be the middle one in the street."
seeds: {"numbers":"0 1000 2 1","groups":{"secret":"e0 a1.0 a1.12 a2.5 a40.45 c16 a2.12 a2.23 a2.2 c42 a3.4 a4.31 a3.34+120 a3.34 a3.34+104 a6.3 a3.43 a3.34+72 a1000.19 c104 a1.0+18 e3 a4.23 a8.13+36 a8.13 a3.7 a3.16 a4.37 c31 e2 c121 c85 c136 a8.8 c85+15 a8.46 a6.25 c50 a1000.13+123 a8.29 a12.22+106 a12.27 a40.7 c5 a1000.13 a1000.47 a6.28+51 a6.28 e5 a1000.49 e4 a6.28+67 a40.30 a40.4 a40.4+113 a40.4+129 a40.4+145 a40.14 a40.14+77 a40.48 a40.48+57 a40.48+41 a40.16 a1000.51+149 a1000.44 e10 a1000.51 a1000.51+5 a1000.8 a1000.68 e13 e11 e15 e14 e9 e8 e6 e12 e7"}}
tests_sha256: "2daf71a08f71c570268f695959b94c6c2bbc803d18d5c5170dc0e42d6489cb58"
