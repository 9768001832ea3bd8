number: 603
rating: 570
tags: [strings]
aliases: [Удалить каждый третий символ]
time_limit: 1
solution: solution.py
input: |
  s: /[A-Za-z0-9]{2,200}/
examples:
  - {input: "xheyllzo", output: "hello"}
  - {input: "1234567", output: "2356"}
  - {input: "aaaa", output: "aa"}
extra_tests:
  - "ab"
  - "abc"
  - "abcabcabca"
  - "100200"
mistakes:
  wrong-third:
    find: "i % 3 != 0"
    replace: "i % 3 != 2"
    ru: "Вы удаляете 3-й, 6-й, 9-й символы, а нужно 1-й, 4-й, 7-й. Вспомните, с какого числа начинаются номера в вашем языке."
    en: "You remove the 3rd, 6th and 9th characters instead of the 1st, 4th and 7th. Remember where positions start in your language."
  kept-instead:
    find: "i % 3 != 0"
    replace: "i % 3 == 0"
    ru: "Выведены как раз те символы, которые нужно было выбросить."
    en: "You print the very characters that should be thrown away."
  by-value:
    find: "i % 3 != 0"
    replace: "s.find(s[i]) % 3 != 0"
    ru: "Одинаковые символы у вас исчезают или остаются все вместе. Поиск находит только первый из них, а решать нужно по номеру каждого."
    en: "Equal characters all vanish or all stay. A search finds only the first of them, but each must be judged by its own position."
seeds: {"numbers":"1 3","groups":{"secret":"a1.0 c145+81 a1.15 a1.15+64 c145 c114 c145+33 a1.15+144 a2.6 e2 a1.15+16 e0 a1.14 c36 a1000.47+55 a1.15+32 a4.8 a2.23 c68 a3.23 a4.3 a4.8+140 a1000.47 a1000.47+151 a6.15 c28 a40.54 a1000.47+135 a4.8+124 a1000.27 a1000.27+66 c111 a1000.27+114 e4 e3 e5 a1000.47+7 a4.40 a1000.47+23 a8.3+58 a8.3 a12.8 a6.1 a6.1+6 a6.40 a6.1+134 a1000.42 a6.39 a12.35+24 a8.54+115 a8.54 a8.54+19 a12.35 a12.35+40 a8.20 a8.54+83 a8.54+147 a12.31 a12.30 a1000.7 a40.11 a1000.16+36 a1000.16 a1000.16+84 a1000.69 a1000.54+73 a1000.54 a1000.54+89 a1000.54+41 e9 e8 e14 e7 e12 e13 e10 e6 e15 e11"}}
tests_sha256: "b3bf5110d608177cc2e62814742364033d7c14ead1d4c2056b0731096ab6d387"
