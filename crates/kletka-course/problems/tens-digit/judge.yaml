number: 106
rating: 220
tags: [arithmetic, digits]
aliases: [Число десятков]
time_limit: 1
solution: solution.py
input: |
  n: 0..10^9
examples:
  - {input: "5273", output: "7"}
  - {input: "408", output: "0"}
  - {input: "9", output: "0"}
extra_tests:
  - "10"
  - "99"
  - "100"
  - "999999999"
mistakes:
  all-tens:
    find: "n // 10 % 10"
    replace: "n // 10"
    ru: "Это количество всех десятков в числе: вместе с сотнями и тысячами. Нужна только одна цифра."
    en: "That counts all the tens in the number, including those in its hundreds and thousands. You need just one digit."
  last-two:
    find: "n // 10 % 10"
    replace: "n % 100"
    ru: "Остались две последние цифры. Цифру единиц нужно ещё отбросить."
    en: "You have the last two digits. The units digit still has to go."
  wrong-order:
    find: "n // 10 % 10"
    replace: "n % 10 // 10"
    ru: "Ответ всегда равен нулю. Если сначала оставить только последнюю цифру, десятков в ней уже не найти: подумайте о порядке действий."
    en: "Your answer is always zero. Once only the last digit is left, there are no tens to find: think about the order of the steps."
seeds: {"numbers":"10","groups":{"secret":"e0 a1.2 a1.18 a2.21 a1.0 a1.2+8 a6.8 a6.30 a3.56 a40.11 a6.43 a3.11 a3.53 a3.53+3 a3.18+66 a3.18 a8.20 a1.1 a1.1+23 a6.9 a3.11+5 a6.45 a3.11+21 a40.25 a6.51 e13 a2.17 a1000.67 a1000.13 a3.17 a3.17+100 c91 a12.26 c25 c1 a1.7+145 a1.7 c131 c28 a40.1 c28+46 a1000.31 a1000.34 c123 c123+109 a1000.31+43 e9 c69 c69+73 c123+29 a40.5 e15 a3.11+117 a40.24 a40.41 a40.44 a3.53+67 e12 e6 a1000.3 a40.21 c69+105 a40.40 a1000.37 a1000.37+12 e8 a40.23 e5 e14 a1000.62 a1000.24 a1000.24+31 a40.27 e11 e2"}}
tests_sha256: "ae87356c3375de71f7ce21a7be8513db31e4d2ed7418a655592db997560f0a2a"
