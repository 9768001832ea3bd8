number: 1201
rating: 1000
tags: [prefix-sums]
aliases: [Разрезать массив на две части]
time_limit: 1
solution: solution.py
input: |
  n: 2..1000
  a[n]: 1..10^5
examples:
  - {input: "5\n3 1 4 2 5", output: "1"}
  - {input: "2\n1 9", output: "8"}
  - {input: "4\n2 2 1 5", output: "0"}
extra_tests:
  - "3\n100000 1 1"
  - "3\n1 1 100000"
mistakes:
  no-modulus:
    find: "abs(p[i] - (p[n] - p[i]))"
    replace: "p[i] - (p[n] - p[i])"
    ru: "Разность получилась отрицательной. Сравнивать нужно её модуль."
    en: "Your difference comes out negative. Compare its absolute value."
  last-cut-lost:
    find: "range(1, n)"
    replace: "range(1, n - 1)"
    ru: "Вы не попробовали оставить справа одну-единственную книгу."
    en: "You have not tried leaving just one book on the right."
  rearranged:
    find: "p = [0]"
    replace: "a.sort()\np = [0]"
    ru: "Переставлять книги нельзя: полку делят в одном месте."
    en: "The books may not be rearranged: the shelf is divided at one place."
seeds: {"numbers":"0 1000 1","groups":{"secret":"e0 a1.1 a1.3 a1.0 a1.3+17 a3.3 a4.5 a3.21 a3.21+13 a2.15 a3.44 a3.2+62 a2.12 a3.14 c30 a1000.71+140 a1000.71 a1000.70 e3 a4.40 a4.30+40 a4.24 a4.34 a4.30+56 a1000.17 a40.27+57 c70 a40.27+73 a40.27 a4.15 a6.35 a1.1+34 a2.17 a6.21 a6.10 a12.29 a6.13 c47 e2 a8.38 c135 a6.36 a6.36+32 a6.51 a12.35 c111 a1000.46+150 c95 a1000.46+6 a1000.46+22 a1000.46 e5 a8.7 a12.36 e4 c95+99 a1000.24+139 a1000.46+86 a1000.32 a8.47 a8.39+133 a40.3 a40.3+127 a8.54 a40.32 a40.36 a1000.67 a1000.51 e10 e13 e11 a1000.40 e15 e14 e9 e8 e6 e12 e7"}}
tests_sha256: "877914d80028ca6dd22cd4acf68f9c0410739d56d1603ca6f9f266ef45524d0b"
