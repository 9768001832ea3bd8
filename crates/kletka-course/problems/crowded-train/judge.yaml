number: 1205
rating: 1300
tags: [prefix-sums]
aliases: [Разностный массив, Difference array]
time_limit: 1
solution: solution.py
input: |
  n: 2..5*10^4, q: 1..10^4
  repeat q: a: 1..n-1, b: a+1..n
examples:
  - {input: "5 3\n1 4\n2 3\n3 5", output: "1 2 2 1"}
  - {input: "4 1\n2 3", output: "0 1 0"}
extra_tests:
  - like: |
      n: 50000..50000, q: 10^4..10^4
      repeat q: a: 1..1000, b: 49000..n
mistakes:
  rides-too-far:
    find: "change[b] -= 1"
    replace: "change[min(b + 1, n)] -= 1"
    ru: "Пассажир выходит на станции b, и на следующем перегоне его уже нет."
    en: "A passenger gets off at station b and is not on the next stretch."
  marks-overwritten:
    find: "change[a] += 1\n    change[b] -= 1"
    replace: "change[a] = 1\n    change[b] = -1"
    ru: "На одной станции могут входить и выходить несколько человек. Отметки нужно складывать, а не заменять."
    en: "Several people may get on and off at one station. Add the marks up instead of replacing them."
  every-stretch:
    find: "change[a] += 1\n    change[b] -= 1\npeople = 0\nfor i in range(1, n):\n    people +="
    replace: "for j in range(a, b):\n        change[j] += 1\nfor i in range(1, n):\n    people ="
    verdict: TLE
    ru: "Проходить весь путь каждого пассажира слишком долго. Отмечайте только вход и выход."
    en: "Walking along every journey is too slow. Mark only where it starts and ends."
seeds: {"numbers":"0 50000 1","texts":[" "],"groups":{"secret":"e0 a1.6 a1.14+81 a1.14 a1.14+33 a1.2 a1.3 a1.1 a1.7 a1.16 a1.0 a2.6 a3.13 a3.13+24 a2.30 a2.13 a2.4 a2.37 a2.9 a4.53 a4.2 a2.0 a3.44 a2.2 a3.20+95 a3.20 a3.20+31 c4 a3.32 a3.12 a3.8 a3.6 c147 a3.15 a3.15+57 a3.15+121 a6.24 a8.35 c42 e3 a4.34 a6.3+6 a6.3 a4.51 c142 e2 a8.38 a4.15 a2.7 a6.46 a6.31 c25 a6.41 a8.56 a8.4 c11 a3.7 e5 a8.41 a8.48 a8.23 a8.21 c112 a12.0 e4 a12.33 a40.8 a40.15 a1000.69 e10 e13 e11 e15 e9 e12 e14 e6 e8 e7"}}
tests_sha256: "0dcaab7ef598991987febe78d35dc1943b53f6fd6868c3b86f2892af9940314e"
