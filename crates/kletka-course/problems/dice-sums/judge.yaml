number: 1402
rating: 1250
tags: [dynamic-programming, combinatorics]
aliases: [кубик, броски кубика]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
examples:
  - {input: "3", output: "4"}
  - {input: "7", output: "63"}
  - {input: "40", output: "567401756"}
extra_tests:
  - "1"
  - "6"
  - "8"
  - "31"
  - "32"
  - "100000"
mistakes:
  five-faces:
    find: "s - 6"
    replace: "s - 5"
    ru: "Учтены только пять граней: шестёрка в цикл не попала."
    en: "Only five faces are counted: the loop misses the six."
  wrong-modulus:
    find: "10 ** 9 + 7"
    replace: "10 ** 8 + 7"
    ru: "В модуле не хватает нуля: он равен 1 000 000 007."
    en: "The modulus is a zero short: it is 1,000,000,007."
  overflow:
    in: solution.pas
    find: "total: int64"
    replace: "total: longint"
    ru: "Сумма шести остатков доходит до шести миллиардов и не помещается в 32 бита."
    en: "A sum of six remainders may reach six thousand million, which does not fit into 32 bits."
seeds: {"numbers":"1000000007 0 100000 1 6","groups":{"secret":"e0 a1.6 a1.2 a1.1 a2.2 a2.8 a1.17 a1.12 a1.16 a3.4 a1.0 a4.8 a12.12 a8.21 a8.29 a3.48 a2.17 a6.8 e13 a8.13 a3.23 a3.16 a3.40 a4.22 a12.9 a8.21+108 a6.43 a8.29+152 a2.17+42 a3.48+126 a40.39 a1000.25 a12.36 c21 a1.7 a1.4+0 a40.22 a1000.40 a6.28 c121 a1000.56 a40.49 a40.56 c95 e9 a1000.19 c67 a8.44 a1.16+75 a12.24 a8.50 a40.5 e15 a8.25 c71 c89 a1000.69 c61 a40.44 e12 e6 a1000.3 a1000.33 a1000.31 e8 e5 a1000.47 e14 a1000.62 a40.30 a40.17 a1000.12 a40.27 e11 e2"}}
tests_sha256: "a0d01e50e155129216e32e8be0861d68c6c1748db4b58bf14e12b70375d5c416"
