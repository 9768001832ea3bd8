number: 113
rating: 380
tags: [arithmetic]
aliases: [Альбом с марками]
time_limit: 1
solution: solution.py
input: |
  r: 1..20
  c: 1..20
  n: 1..10^4
examples:
  - {input: "2\n3\n9", output: "2 1 3"}
  - {input: "2\n3\n6", output: "1 2 3"}
  - {input: "4\n5\n41", output: "3 1 1"}
extra_tests:
  - "20\n20\n10000"
  - "1\n1\n10000"
  - "3\n7\n21"
  - "7\n3\n22"
mistakes:
  place-zero:
    find: "before % c + 1"
    replace: "n % c"
    ru: "Для последней марки в ряду выходит место 0. Остатки начинаются с нуля, а места — с единицы."
    en: "The last stamp in a row gets place 0. Remainders start from zero, but places start from one."
  page-turned-early:
    find: "before // (r * c)"
    replace: "n // (r * c)"
    ru: "Последняя марка страницы попадает у вас на следующую страницу. Посчитайте, сколько марок стоит перед ней."
    en: "Your program moves the last stamp of a page on to the next page. Count the stamps that come before it."
  rows-run-on:
    find: "before % (r * c) // c"
    replace: "before // c"
    ru: "Ряды считаются от начала альбома, а на каждой странице их счёт начинается заново."
    en: "You count rows from the start of the album, but they start again from 1 on every page."
seeds: {"numbers":"1","texts":[" "," "],"groups":{"secret":"e0 a1.5 a8.55 a4.3 a1.14 a1.1 a2.34+79 a2.14 a2.34 a6.10 a2.34+127 a6.31 a4.24 c16 a6.44 a3.22 c60 a4.52 a1.0 a12.31 a1.0+48 c111 a12.27 a1000.71 a3.53+121 a2.5 a2.26+50 a2.26 a12.28 c39 a6.5 a40.11 a3.53 e11 a8.33 a8.33+12 a3.46 a12.0 a3.31 a40.44 a40.22 a1000.28 a40.47 c78 a6.39 e13 a12.23 c74 c74+84 c69 a8.2 e5 c11 c11+142 a1000.53 e15 a1000.26 a12.23+7 a2.17 e6 a1000.43 e9 c96 e14 a40.23 a1000.62 e12 a1000.6 a1000.16 a8.44 a8.44+91 e8 a1000.53+45 a1000.43+5 e2"}}
tests_sha256: "bff044a56bf8f86706246a690b44cbcb964c02c8c41cacaa2c88ca5c6fcd9b65"
