number: 215
rating: 570
tags: [conditions, arithmetic]
aliases: [Билеты и абонементы]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a: 1..1000
  k: 2..100
  b: 1..10^5
examples:
  - {input: "12\n50\n5\n200", output: "500"}
  - {input: "9\n60\n5\n200", output: "400"}
  - {input: "7\n10\n3\n40", output: "70"}
extra_tests:
  - "10\n50\n5\n200"
  - "1\n100\n10\n30"
  - "1\n30\n10\n100"
  - "10\n1000\n5\n1"
  - "1000\n1000\n2\n100000"
  - "999\n1000\n100\n98999"
  - "14\n50\n5\n200"
  - like: |
      n: 20..1000
      a: 10..1000
      k: 3..20
      b: a..a*k
mistakes:
  no-spare-rides:
    find: "min(rest * a, b)"
    replace: "rest * a"
    ru: "На оставшиеся подъёмы вы всегда берёте билеты. Иногда дешевле купить ещё одну карту и использовать её не до конца."
    en: "You always buy tickets for the remaining rides. Sometimes it is cheaper to buy one more card and not use it up."
  cards-always-better:
    find: "min(k * a, b)"
    replace: "b"
    ru: "Карта не всегда выгодна: она может стоить дороже, чем столько же отдельных билетов."
    en: "A card is not always a bargain: it may cost more than the same number of single tickets."
  no-mixing:
    find: "full * min(k * a, b) + min(rest * a, b)"
    replace: "min(n * a, (n + k - 1) // k * b)"
    ru: "Вы выбираете между «только билеты» и «только карты». Их можно сочетать."
    en: "You choose between tickets only and cards only. They can be combined."
seeds: {"groups":{"secret":"e0 a4.33 a1.5 a4.6 a4.47+98 a2.27 a2.6 a4.47+50 a8.23 a40.52 a2.31 a4.47+114 a2.3 a1000.23 a1.14 a1.1 a2.15 a4.48 a2.14 a3.28 a3.2 a3.20 a3.25 a6.19 a8.53 a6.15+30 a4.37 a1.0 e13 a6.11 a3.52 a12.14 a8.9 a8.32 a4.15 a12.33 a3.49 a6.43 a1000.53 a6.25 a8.0 a40.47 e15 a2.30+20 e9 e6 a1000.36 c142+137 c18 c105+35 c19 e5 a1000.26 a1000.64 c127 e12 c144 c85 a1000.16 c15+101 c81 e8 c29 c42 c108 c73 c64 a40.30 c116 a40.0 e14 e11 a40.51 c15+5 e2"}}
tests_sha256: "7081f413301c8852e0b8a9909cd54e6d8c0d74406ac52287e089411e02dc4aff"
