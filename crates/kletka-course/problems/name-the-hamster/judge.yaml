number: 711
rating: 800
tags: [arrays]
aliases: [Подсчёт голосов, Самое частое число]
time_limit: 1
solution: solution.py
input: |
  m: 1..100, n: 1..1000
  vote[n]: 1..m
examples:
  - {input: "4 7\n2 4 2 1 4 2 3", output: "2"}
  - {input: "5 5\n5 3 1 5 3", output: "3 5"}
extra_tests:
  - "100 100\n100 99 98 97 96 95 94 93 92 91 90 89 88 87 86 85 84 83 82 81 80 79 78 77 76 75 74 73 72 71 70 69 68 67 66 65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33 32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"
  - like: |
      m: 100..100, n: 900..1000
      vote[n]: 98..100
mistakes:
  one-winner:
    find: "print(v, end=\" \")"
    replace: "print(v, end=\" \")\n        break"
    ru: "Победителей может быть несколько, а вы выводите только первого."
    en: "There may be several winners, and you print only the first."
  prints-too-early:
    find: "if count[v] > best:\n        best = count[v]\nfor v in range(1, m + 1):\n"
    replace: "if count[v] > best:\n        best = count[v]\n"
    ru: "Вы выводите имя, пока оно лидирует, но позже его могут обойти. Сначала найдите наибольшее число голосов."
    en: "You print a name while it is in the lead, but a later one may overtake it. Find the greatest number of votes first."
  prints-votes:
    find: "print(v,"
    replace: "print(count[v],"
    ru: "Вы выводите число голосов. Нужны номера имён, то есть индексы счётчиков."
    en: "You print the number of votes. Print the numbers of the names, which are the indices of the counters."
  too-few-counters:
    find: "[0] * (m + 1)"
    replace: "[0] * m"
    verdict: RE
    ru: "Для имени с номером m не хватает счётчика: в массиве длины m последний индекс равен m − 1."
    en: "Name number m has no counter: the last index of an array of length m is m − 1."
seeds: {"numbers":"1 100 0","texts":[" "],"groups":{"secret":"e0 a1.6 c120 a1.0 a2.23 a2.0 a2.21 c111 a2.0+5 a3.48 a3.3 e2 a6.23 a3.24 a4.38 c35 a3.5 c109 c47 c47+91 c22 a3.20 a3.20+33 a4.36 e5 e3 c40 c9 a3.31 a6.30 a4.51 a6.30+127 a8.34 a8.34+14 a4.11 a8.12 a4.15 a40.44+58 a40.44+138 a40.44 c135 a4.25 a6.25 a3.18 a3.55 c135+8 c46+151 a40.49+137 c76 c46 a8.34+46 a40.49 a40.23 a8.50 a1000.21 a1000.66 a4.20+128 a4.20 a8.26 a8.15 a8.51 a40.41 e4 c113 a40.48 a40.8 a40.20 a1000.44 e10 e9 e15 e11 e12 a1000.62 e6 e14 e8 e7"}}
tests_sha256: "4629cca0833e51b889926a87ada891bfce5fcc35fbe477f463f8b4da932d9675"
