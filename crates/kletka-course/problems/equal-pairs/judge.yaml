number: 713
rating: 840
tags: [arrays, brute-force]
aliases: [Количество совпадающих пар]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: -1000..1000
examples:
  - {input: "6\n5 2 5 7 2 5", output: "4"}
  - {input: "4\n-1 -1 -1 -1", output: "6"}
  - {input: "2\n3 -3", output: "0"}
extra_tests:
  - like: |
      n: 900..1000
      a[n]: -2..2
  - like: |
      n: 5..15
      a[n]: -2..2
mistakes:
  with-itself:
    find: "i + 1, n"
    replace: "i, n"
    ru: "Ответ больше нужного ровно на n: каждая карточка составила пару сама с собой."
    en: "Your answer is too large by exactly n: each card has been paired with itself."
  both-orders:
    find: "range(i + 1, n):\n        if a[i] == a[j]"
    replace: "range(n):\n        if i != j and a[i] == a[j]"
    ru: "Каждая пара посчитана дважды: сначала в одном порядке, потом в другом."
    en: "Each pair is counted twice, once in each order."
  first-match-only:
    find: "count += 1"
    replace: "count += 1\n            break"
    ru: "Одна карточка может входить в несколько пар. Не прекращайте поиск после первого совпадения."
    en: "One card may be in several pairs. Do not stop looking after the first match."
seeds: {"numbers":"0 999 1","groups":{"secret":"e0 a1.0 a2.1 a2.11+145 a2.11 a4.29 a2.12 a1000.33 e2 e1 a6.27 c117 a3.11 a8.30 a3.43 a4.43 a3.6 a4.16 a3.39 c62 c105 a8.17 a3.9 a4.14 a6.0 c10 a12.8 a3.39+157 a6.36 c87 c35 a6.40 c50 a40.44 e5 c17 c148 a1000.46 a12.26 a12.22 a12.26+52 a6.9 e4 a8.53 a6.40+11 a8.53+88 a8.20 e3 a12.6 a40.32 a40.6 a1000.18+121 a1000.44 a1000.44+54 a1000.44+6 a1000.23 a1000.63+131 a1000.16+143 a1000.16+79 a1000.2 a1000.63 a1000.40 e13 a1000.60+92 a1000.60+156 a1000.60+28 e15 e14 a1000.3 a1000.3+16 a1000.60+108 e9 e8 e6 a1000.60+44 e12 e7 e11 a1000.63+67 e10"}}
tests_sha256: "0973fc91042ab9b91190bda16ed0bcc78565b6eea60e8bb676e7d9915cd771bc"
