number: 104
rating: 170
tags: [arithmetic]
aliases: [Делёж яблок, Частное и остаток]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^4
  k: 0..10^9
examples:
  - {input: "4\n23", output: "5\n3"}
  - {input: "7\n3", output: "0\n3"}
extra_tests:
  - "1\n1000000000"
  - "10000\n0"
  - "10000\n9999"
  - "6\n18"
mistakes:
  fraction:
    find: "k // n"
    replace: "k / n"
    ru: "Получилось дробное число, а монеты не распиливают. Нужно деление нацело."
    en: "The result is a fraction, but coins cannot be cut up. You need whole division."
  read-in-wrong-order:
    find: "n = int(input())\nk = int(input())"
    replace: "k = int(input())\nn = int(input())"
    ru: "Делимое и делитель перепутаны. Сначала вводится число пиратов, потом число монет, а делят монеты."
    en: "You are dividing the wrong way round. The number of pirates comes first and the number of coins second, and it is the coins that are shared."
  remainder-first:
    find: "print(k // n)\nprint(k % n)"
    replace: "print(k % n)\nprint(k // n)"
    ru: "Числа выведены в обратном порядке. Сначала нужна доля пирата, потом остаток."
    en: "The numbers are in the wrong order. A pirate's share comes first, then what is left."
seeds: {"groups":{"secret":"e0 a8.5 a1.6 a3.6 a2.34 a3.46 a1.3 a1.2 a8.48 a6.36 a2.5 e13 a8.53 a6.14 a2.21 a1.12 a1.16 a3.52 a1.0+53 a1.0 a4.8 a40.20 a3.38 a3.11 a1.12+1 a3.9 a3.33 a40.9 a2.26+39 a2.26 a1.2+152 a4.52+110 a8.20 a3.31+26 a3.31 a3.42+107 a3.42 a6.33 a8.55 a1000.53 a1000.14 a1000.59 a6.16 a1000.15 a1000.48+92 a1000.48+28 a1000.48 a1000.48+12 a1000.2 a1000.48+60 a1000.49 a1000.47 a40.4 a40.4+114 a40.8 a1000.30 a12.28 a40.8+48 a40.24 e9 e6 c41 e15 a1000.57 a40.1 e12 c145 c96 c70 a40.4+130 e8 e5 e14 e11 e2"}}
tests_sha256: "9f8aa1c761e06daf47dce49c6fe227668e4b39207f77a61aed3ddeee01a27fd5"
