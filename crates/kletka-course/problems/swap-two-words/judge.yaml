number: 605
rating: 610
tags: [strings]
aliases: [Переставить два слова]
time_limit: 1
solution: solution.py
input: |
  s: /[A-Za-z]{1,50} [A-Za-z]{1,50}/
examples:
  - {input: "Anna Sokolova", output: "Sokolova Anna"}
  - {input: "Maximilian Li", output: "Li Maximilian"}
extra_tests:
  - "a b"
  - "Ivan Ivanov"
  - "Ivanov Ivan"
  - "Li Li"
mistakes:
  space-travels:
    find: "last + \" \" + first"
    replace: "\" \" + last + first"
    ru: "Слова слиплись. Пробел должен оказаться между ними, а не с краю."
    en: "The words have stuck together. The space must end up between them, not at one end."
  letter-lost:
    find: "s[:p]"
    replace: "s[:p - 1]"
    ru: "У первого слова пропала последняя буква. Проверьте, где заканчивается подстрока."
    en: "The first word has lost its last letter. Check where the substring ends."
  all-reversed:
    find: "last + \" \" + first"
    replace: "s[::-1]"
    ru: "Перевернулась вся строка. Буквы внутри слов должны остаться в прежнем порядке."
    en: "The whole line is reversed. The letters within each word must keep their order."
seeds: {"numbers":"1","texts":[" "," "],"groups":{"secret":"c42 c18 c66 e2 e0 a1.14 c114 c96+59 a1.0 a2.4 c139 a2.20 a3.47 a1000.14 a2.12 a3.31 e5 c74 a2.37 a4.31 a2.28 a4.6 c147 e4 a3.15 a1000.22 a6.29+40 c106 a3.55 c2 c98 a4.39 a3.23 c50 e3 a40.47 a4.23 a40.39 a4.22+115 a4.55 c130 c82 c10 a40.23 a8.22 a6.14 a8.46 c34 a40.7 a6.6 a6.46 a6.30 a1000.30 a6.38 a1000.12+100 a12.29 a8.38 a1000.46 a8.54 a8.6 a12.13 a12.21 a8.14 a12.11+28 a40.5+135 e17 e16 a40.15 a1000.62 a40.55 a1000.54 e9 e8 e14 e7 e12 e6 e13 e10 e15 e11"}}
tests_sha256: "d9332fe8942f6932b09844edc8ca8c0889d6d0030cf2d20a3cb7fea543d29fbb"
