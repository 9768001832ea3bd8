number: 908
rating: 1100
tags: [sets]
aliases: [Пары с заданной суммой, Pairs with a given sum]
time_limit: 1
solution: solution.py
input: |
  n: 2..10^5, s: 2..10^9
  a[n]: 1..10^9
examples:
  - {input: "6 10\n3 7 5 7 2 3", output: "4"}
  - {input: "3 8\n4 4 4", output: "3"}
  - {input: "2 6\n3 9", output: "0"}
extra_tests:
  - "2 1000000000\n1 999999999"
  - "5 10\n5 5 1 9 10"
  - like: |
      n: 10^5..10^5, s: 14..14
      a[n]: 7..7
  - like: |
      n: 1000..2000, s: 100..200
      a[n]: 1..150
  - like: |
      n: 5..20, s: 4..10
      a[n]: 1..7
mistakes:
  paired-with-itself:
    find: "    if s - x in seen:\n        pairs += seen[s - x]\n    if x not in seen:\n        seen[x] = 0\n    seen[x] += 1"
    replace: "    if x not in seen:\n        seen[x] = 0\n    seen[x] += 1\n    if s - x in seen:\n        pairs += seen[s - x]"
    ru: "Книга ценой в половину суммы образует у вас пару сама с собой. Сначала ищите пару, а потом запоминайте книгу."
    en: "A book that costs half the sum is paired with itself. Look for partners first, and record the book afterwards."
  one-partner:
    find: "pairs += seen[s - x]"
    replace: "pairs += 1"
    ru: "Книг с подходящей ценой может быть несколько, и каждая даёт свою пару. Нужно помнить, сколько их."
    en: "Several books may have the right price, and each makes its own pair. You need to remember how many there are."
  overflow:
    in: solution.cpp
    find: "long long pairs"
    replace: "int pairs"
    ru: "Пар бывает почти пять миллиардов. Для ответа нужен 64-битный тип."
    en: "There may be almost five thousand million pairs. The answer needs a 64-bit type."
seeds: {"numbers":"0 1","groups":{"secret":"e0 a8.22 a4.27 a4.51 a1.0 a2.32 a2.26 c129 a4.3 a3.24 a3.44+95 a2.12 a2.12+114 a2.23 e3 a4.43 a4.24+62 a4.24 a4.0 c111+123 c121 c17 a12.13 a6.12 a8.27 a8.56 a6.46 a6.40 a6.31 a8.14+141 c87 c50 a12.5+52 a12.5+36 a1.6+97 a2.12+34 a12.11 e2 a4.13+25 a1000.56 a40.20 e5 a40.2 e4 a40.2+152 a40.2+8 a40.32 a40.31 a1000.0 a1000.0+60 a1000.55+128 a1000.55+64 a1000.55 a1000.63+131 a1000.63+35 a1000.63+115 a1000.63+51 a1000.63 a1000.63+147 a1000.28 a1000.61+150 a1000.61+6 a1000.61+22 a1000.61 a1000.74 a1000.55+80 a1000.11 a1000.61+86 a1000.63+67 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "9360127f426c49fe0fe21c15f978699d51fb09a29c812213b3b4aba349d3a6c7"
