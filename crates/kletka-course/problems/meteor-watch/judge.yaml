number: 1203
rating: 1100
tags: [prefix-sums]
aliases: [Скользящее окно, Sliding window]
time_limit: 1
solution: solution.py
input: |
  n: 1..5*10^4, k: 1..n
  a[n]: 0..1000
examples:
  - {input: "7 3\n2 0 5 1 4 6 0", output: "4 11"}
  - {input: "4 2\n3 1 3 1", output: "1 4"}
  - {input: "2 1\n0 0", output: "1 0"}
extra_tests:
  - like: |
      n: 50000..50000, k: 24000..26000
      a[n]: 0..1000
  - "3 3\n1 2 3"
  - "4 2\n0 0 1 2"
mistakes:
  latest-of-equals:
    find: "total > best"
    replace: "total >= best"
    ru: "Из одинаково хороших промежутков нужен самый ранний."
    en: "Of equally good periods you need the earliest."
  last-window-lost:
    find: "n - k + 1"
    replace: "n - k"
    ru: "Вы не проверили промежуток, который кончается в последнюю минуту."
    en: "You have not tried the period that ends in the last minute."
  zero-record:
    find: "best = -1"
    replace: "best = 0"
    ru: "Если метеоров нет совсем, ваш рекорд ни разу не обновляется. Наблюдение всё равно начинается с минуты 1."
    en: "With no meteors at all your record is never updated. The watch still starts in minute 1."
seeds: {"numbers":"0 50000 1","texts":[" "],"groups":{"secret":"e0 a1.0 a1.1 a2.32 a3.3 a2.3 a2.11 a3.28 c122 a2.22 a2.19 e2 c1 a3.18 a4.16 c38 a3.55 a1000.64+26 a1000.64 a40.47 a3.21 a4.48 c98 a4.1 e3 c123 a4.13 c35 a6.9 c21 a4.30 a6.45 a6.35 c71 c130 e5 a1000.72 a12.26 a6.39 a8.55+47 a8.55 a8.55+31 a40.17 a8.20 a8.55+15 e4 a8.54 a40.42 a1000.28 a1000.75+38 a1000.35+44 a1000.8+32 a1000.8 a1000.8+144 a1000.2+82 a1000.2+66 a1000.2 a1000.2+98 a1000.75 a1000.8+80 a1000.35 a1000.35+12 a1000.11 a1000.69+120 a1000.69 a1000.69+40 a1000.40 a1000.35+60 a1000.40+126 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "e92502418af60c6843d5778de6e6dbaba35265d2acdf2abfeb7d34d8a3c00ade"
