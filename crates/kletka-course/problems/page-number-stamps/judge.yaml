number: 512
rating: 800
tags: [digits, loops]
aliases: [Нумерация страниц, Page numbers]
time_limit: 1
solution: solution.py
input: |
  d: 0..9
  k: 0..2000
examples:
  - {input: "1\n4", output: "11"}
  - {input: "1\n3", output: "10"}
  - {input: "0\n0", output: "9"}
  - {input: "7\n2", output: "26"}
extra_tests:
  - "1\n0"
  - "0\n2000"
  - "1\n2000"
  - "9\n2000"
  - "0\n9"
  - "0\n10"
  - "0\n11"
  - "1\n2"
  - "9\n19"
  - "9\n20"
  - "2\n3"
mistakes:
  one-page-more:
    find: "print(page - 1)"
    replace: "print(page)"
    ru: "На последнюю посчитанную страницу наклеек уже не хватило. Она в ответ не входит."
    en: "There were not enough stickers for the last page that you counted. It is not part of the answer."
  stops-when-empty:
    find: "while k >= 0:"
    replace: "while k > 0:"
    ru: "Наклейки с цифрой d кончились, но страницы без этой цифры ещё можно нумеровать."
    en: "The stickers with the digit d have run out, but pages without that digit can still be numbered."
  once-per-page:
    find: "            k -= 1"
    replace: "            k -= 1\n            break"
    ru: "Цифра может встречаться в номере несколько раз, и на каждую нужна своя наклейка."
    en: "A digit may occur several times in a page number, and each needs its own sticker."
seeds: {"numbers":"0 1 10","groups":{"secret":"e0 e13 a2.29 a1.8 a40.36 a1.6 a2.20 a8.7 a8.48 a3.11 a2.2 a2.16 a4.9 a8.53 a2.8 a2.20+49 a40.23 a3.48 a3.5 a3.38 a1.0 c22 a8.32 a12.14 a4.50 a3.26 a1.17 a8.24 a40.11 e6 a6.51 a1000.30 a4.35 c74 a8.40 a3.55 a3.18 a6.43 a6.8 c32 a12.25 a4.22 c9 c121 a1000.71 a6.25 c83 a1000.41 c96 a40.44 e15 a40.30 a1000.54 a1000.16 a12.6 c55 a1000.22 a6.34 e5 a1000.34 a1000.62 c141 e9 a40.3 a1000.11 c131 e12 a1000.49 a1000.3 e8 a40.51 e14 a40.16 e11 e2"}}
tests_sha256: "5f95e1f5f3a698532a03fdbda01614d6e8331cc6108630bdbe40837665200fa6"
