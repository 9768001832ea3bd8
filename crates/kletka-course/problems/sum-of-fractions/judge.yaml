number: 1003
rating: 940
tags: [number-theory]
aliases: [Сокращение дроби, НОД]
time_limit: 1
solution: solution.py
input: |
  a: 1..10^9, b: 1..10^9
  c: 1..10^9, d: 1..10^9
examples:
  - {input: "1 6\n1 10", output: "4 15"}
  - {input: "1 2\n3 2", output: "2 1"}
  - {input: "2 4\n1 3", output: "5 6"}
extra_tests:
  - "1000000000 1\n1 1000000000"
  - "1 1000000000\n1 999999999"
  - "999999999 1000000000\n999999998 999999999"
  - "1 999999937\n999999936 999999937"
  - "701408733 433494437\n267914296 433494437"
  - "5 600000000\n7 900000000"
mistakes:
  not-reduced:
    find: "g = gcd(p, q)"
    replace: "g = 1"
    ru: "Сумма верная, но дробь не сокращена."
    en: "The sum is right, but the fraction is not in its lowest terms."
  common-denominator-only:
    find: "g = gcd(p, q)"
    replace: "g = gcd(b, d)"
    ru: "Наименьшего общего знаменателя мало: после сложения дробь может сократиться ещё."
    en: "The lowest common denominator is not enough: the fraction may cancel further after the addition."
  real-division:
    find: "p // g, q // g"
    replace: "int(p / g), int(q / g)"
    ru: "В больших числах портятся последние цифры. Делите нацело: дробное деление хранит лишь около 16 цифр."
    en: "The last digits of large numbers go wrong. Use whole division: real division keeps only about 16 digits."
seeds: {"numbers":"0","texts":[" "],"groups":{"secret":"e0 a1.5 a4.29 a4.4 a1.8 a3.50 a6.3 a1.0 a12.27 a6.47 a1.2 a40.11 a3.16 a8.26 a8.26+50 a1.2+21 a1000.75+111 a6.25 a6.25+14 c106 a40.17 c43 c101 a1000.0 a6.34+104 a6.34+120 a6.34 e13 a1000.4+51 a1000.4 a1000.42 a1000.4+83 a1000.4+3 a1.8+0 a1.2+133 a1000.75+15 a1.8+80 c131 a1000.48 c98 c42 c36 c105 a1000.30+121 a40.53 a1000.30+9 a1000.30+137 a1000.30 a1000.19+39 a1000.19 a1000.13 a12.28+116 a12.28 a12.28+100 a1000.51+145 a1000.51+81 a1000.51 a1000.51+33 c3 c24 e11 a1000.13+75 e15 e9 e6 e5 e14 a1000.41 e12 a1000.6 a40.21 e8 a40.0 a40.0+76 e2"}}
tests_sha256: "a64d6e656410b5088f53ef90ededc0ead0654ef5142dccef36645734c4eba30d"
