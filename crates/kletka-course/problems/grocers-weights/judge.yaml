number: 1408
rating: 1600
tags: [dynamic-programming]
aliases: [сумма подмножества, гири]
time_limit: 1
solution: solution.py
input: |
  n: 1..50
  w[n]: 1..100
examples:
  - {input: "3\n1 2 3", output: "6"}
  - {input: "3\n2 2 7", output: "5"}
extra_tests:
  - "1\n100"
  - "7\n1 2 4 8 16 32 64"
  - "50\n100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100 100"
  - "50\n66 33 46 72 19 40 20 81 53 13 100 18 84 29 98 9 78 10 2 43 99 71 1 35 14 23 86 94 30 37 6 26 98 10 7 96 7 20 61 99 44 87 28 72 56 54 88 72 70 42"
  - "50\n90 92 98 94 94 90 98 94 94 95 91 97 97 95 99 93 90 97 90 93 94 97 93 100 95 100 95 93 96 95 95 94 92 91 99 98 93 96 100 97 91 93 94 99 95 97 97 97 99 96"
mistakes:
  upwards:
    find: "range(total, w - 1, -1)"
    replace: "range(w, total + 1)"
    ru: "Массы перебираются по возрастанию, и одна гиря используется много раз."
    en: "The masses are taken in increasing order, so one weight is used many times."
  counts-zero:
    find: "sum(can) - 1"
    replace: "sum(can)"
    ru: "Посчитана и нулевая масса, а нужна хотя бы одна гиря."
    en: "The mass zero is counted, but at least one weight is needed."
seeds: {"numbers":"0 5000 1","groups":{"secret":"e0 a1.1 a1.2 a1.0 a1.0+32 a1.12 a2.34 a2.0 a6.16+26 c90 c24 c61+91 c84+103 c84+7 a1000.34 a1000.33+9 a1000.33 a40.22 c74 a6.16+42 a40.56 c42+19 a1000.19 c7 a40.49+6 a40.49+134 a1000.29+81 a1000.29+1 c49 a1000.41+53 a1000.41+69 a1000.1+62 a1000.31 e2 a2.15 a3.15 a2.2 a2.26 a3.40 a4.8 c62 c26 a40.25 e3 a4.53 a4.30 e5 c46 a8.46 a6.31 a6.40 c71 c125 a1000.56 a6.49 a6.13 c95 e4 a1000.13 a8.11 a8.29 a12.5 a40.51 a40.0 a12.22 a1000.38 a40.33 a40.16 a1000.75 e10 e13 e11 e14 e15 e6 e8 e9 e12 e7"}}
tests_sha256: "5e20050aab00b89cacea50961374cfcbdbf0550d9870df71f0406c5433cda033"
