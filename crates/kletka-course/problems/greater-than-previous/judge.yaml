number: 703
rating: 600
tags: [arrays]
aliases: [Больше предыдущего]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: -1000..1000
examples:
  - {input: "6\n30 50 20 40 40 10", output: "50 40"}
  - {input: "4\n-5 -2 -7 0", output: "-2 0"}
extra_tests:
  - like: |
      n: 900..1000
      a[n]: -2..2
  - like: |
      n: 5..15
      a[n]: -2..2
  - "3\n3 2 1"
mistakes:
  wraps-round:
    find: "range(1, n)"
    replace: "range(n)"
    ru: "Первый элемент сравнивается с последним: в Python индекс −1 означает конец списка. У первого дня предыдущего нет."
    en: "You compare the first element with the last: in Python, index −1 means the end of the list. The first day has no day before it."
  equal-counts:
    find: "a[i] > a"
    replace: "a[i] >= a"
    ru: "День с такой же прибылью, как накануне, удачным не считается. Сравнение должно быть строгим."
    en: "A day with the same profit as the day before is not a good one. The comparison must be strict."
  prints-previous:
    find: "print(a[i],"
    replace: "print(a[i - 1],"
    ru: "Пары найдены верно, но из каждой вы выводите меньшее, вчерашнее число."
    en: "You find the right pairs, but print yesterday's number, the smaller of the two."
  records-only:
    find: "a[i] > a[i - 1]"
    replace: "a[i] > max(a[:i])"
    ru: "Вы выводите только новые рекорды. Достаточно обойти один предыдущий день."
    en: "You print only new records. Beating the one day before is enough."
seeds: {"numbers":"0 999 1","texts":[" "],"groups":{"secret":"e0 a1.0 e2 a2.10 a2.3 e1 a2.25 a3.2 a3.26 a3.12 a3.24 a3.39 a6.24 a4.7 a3.31 c80 a4.23 a12.29 a8.1+89 c80+116 a3.20 a6.40 a8.7 a8.1 a8.38+98 a8.38 a8.38+50 e5 a4.55 c147 a1000.42 c94 a8.1+9 c94+19 a6.10 a6.11 a6.20 a6.14 a6.39 a6.26+53 a6.26 a6.43 a8.12 e4 a8.43 a8.14 a12.32 c131 a6.2 a8.33 a8.20 e3 a8.4 a12.5 a12.5+123 a12.23 a12.18 a8.55 a40.4 a12.10 a12.34 a12.5+75 a40.21 a40.33 a40.36 a40.6 a40.48 a40.48+157 a40.48+61 a40.10 e13 e15 e14 e9 e8 e6 e12 e7 e11 e10"}}
tests_sha256: "691af3519caed6955a1c8c5757ae120a20d1f2aa50ba42442fb57e05c242ac69"
