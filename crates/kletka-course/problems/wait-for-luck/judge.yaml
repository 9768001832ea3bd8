number: 804
rating: 770
tags: [functions, digits]
aliases: [Следующий счастливый билет]
time_limit: 1
solution: solution.py
input: |
  n: 0..999998
examples:
  - {input: "385910", output: "385916"}
  - {input: "123321", output: "123330"}
  - {input: "7", output: "1001"}
extra_tests:
  - "0"
  - "998999"
  - "999998"
  - "1001"
  - "99990"
  - "100000"
  - "100100"
  - "9900"
  - "54321"
mistakes:
  same-ticket:
    find: "n += 1\nwhile"
    replace: "while"
    ru: "Если билет уже счастливый, вы выводите его же. Нужен номер строго больше данного."
    en: "If the ticket is already lucky, you print it again. The answer must be strictly greater."
  equal-halves:
    find: "digit_sum(x // 1000) == digit_sum(x % 1000)"
    replace: "x // 1000 == x % 1000"
    ru: "Вы сравниваете сами половины номера, а нужно — суммы их цифр."
    en: "You compare the halves themselves instead of the sums of their digits."
  no-leading-zeros:
    find: "digit_sum(x // 1000) == digit_sum(x % 1000)"
    replace: "digit_sum(int(str(x)[:3])) == digit_sum(int(str(x)[-3:]))"
    ru: "Короткий номер делится на половины неверно. Не забывайте о нулях, которые стоят на билете слева."
    en: "You split short numbers wrongly. Remember the zeros at the front of the ticket."
seeds: {"numbers":"0 10 1000 1","groups":{"secret":"e0 a2.1 a1.0 a3.36 e13 a4.35 a12.10 a3.53 a3.18 a1000.11 a6.16 c72 c115 a1.7 a6.34 a40.13 a6.28 a40.33 a1000.26 a2.20 a40.49 a1000.49 a8.0 c7 a12.24 a8.50 a8.25 a8.36 a12.36 c16 c30 c65 e9 a1000.71 c85 e15 c94 a1000.69+19 c50+27 a40.44 e12 a1000.6+54 a1000.6+6 a1000.6 a1000.6+134 e6 c90+39 c55 a40.54 a40.54+106 a1000.16 a40.34 a40.34+12 a1000.31+81 a1000.31 a1000.31+49 a1000.31+33 a1000.37+89 a1000.37 a1000.70 a1000.60+141 e8 a40.23+116 a40.23 e5 e14 a1000.62 a1000.50 a40.17 a40.17+72 a40.0+64 a40.0 a1000.69+99 e11 e2"}}
tests_sha256: "df34794ea613db398da14e33e93dca9f97c5973c8d12e3ec00ba4018252fe759"
