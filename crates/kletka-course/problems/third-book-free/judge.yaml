number: 1105
rating: 1100
tags: [greedy, sorting]
aliases: [Каждый третий бесплатно, Three for two]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: 1..10^4
examples:
  - {input: "7\n30 80 10 60 50 20 70", output: "240"}
  - {input: "2\n5 9", output: "14"}
mistakes:
  from-cheap-end:
    find: "(n - i) % 3 != 0"
    replace: "i % 3 != 0 or i + 2 >= n"
    ru: "Вы собираете тройки с дешёвого конца, и без тройки остаются дорогие книги. Выгоднее наоборот."
    en: "You form the threes from the cheap end, which leaves dear books over. The other way round is better."
  cheapest-free:
    find: "(n - i) % 3 != 0"
    replace: "i >= n // 3"
    ru: "У вас бесплатны самые дешёвые книги. Если составить тройки иначе, в подарок достанутся книги подороже."
    en: "You get the very cheapest books free. With other threes, dearer books can be free."
  dearest-free:
    find: "(n - i) % 3 != 0"
    replace: "i < n - n // 3"
    ru: "Бесплатной бывает только самая дешёвая книга в своей тройке."
    en: "Only the cheapest book of its three can be free."
seeds: {"numbers":"0 1000 2 1 3","groups":{"secret":"e0 a1.0 a8.23 a2.14 a2.2 e2 c122 c19 a3.1 a3.42 c77 a4.7 e3 a4.25 c98 c37 a3.20 a8.56 a4.45 a8.5 a1000.64 a40.47 c59 a6.44 e5 a6.25 a6.9 a8.40 a12.15 c143 a1000.10 a1000.37 e4 a12.31 a40.30 a40.11 a40.12+121 a40.12+57 a40.12+41 a40.18+53 a40.18 a40.12+25 a40.18+21 a40.18+117 a40.5+1 a40.5 a40.5+113 a40.5+145 a40.5+65 a40.5+97 a1000.51 a1000.51+70 a1000.23+151 a1000.23 a1000.15+107 a1000.15+155 a1000.15+91 a1000.51+86 e10 a1000.8 a1000.68+136 a1000.36 e13 a1000.68+8 a1000.2+29 e11 a1000.62+140 a1000.62+12 a1000.62+76 e15 e14 a1000.60+132 a1000.60 e9 e8 e6 e12 a1000.54+46 e7"}}
tests_sha256: "73de61cb5d5a322996104d128a7fdf17cc395dd179e5f522eb9d0e15848cb578"
