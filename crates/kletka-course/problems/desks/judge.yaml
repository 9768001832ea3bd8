number: 111
rating: 330
tags: [arithmetic]
aliases: [Парты]
time_limit: 1
solution: solution.py
input: |
  a: 1..1000
  b: 1..1000
  c: 1..1000
examples:
  - {input: "5\n4\n3", output: "7"}
  - {input: "20\n26\n30", output: "38"}
extra_tests:
  - "1\n1\n1"
  - "999\n999\n999"
  - "21\n22\n24"
  - "22\n21\n24"
  - "22\n24\n21"
mistakes:
  one-room:
    find: "(a + 1) // 2 + (b + 1) // 2 + (c + 1) // 2"
    replace: "(a + b + c + 1) // 2"
    ru: "Вы посадили всех в один кабинет. Ученики разных классов не могут сидеть за одной партой."
    en: "You have put everybody in one room. Pupils from different classes cannot share a desk."
  rounded-down:
    find: "(a + 1) // 2 + (b + 1) // 2 + (c + 1) // 2"
    replace: "a // 2 + b // 2 + c // 2"
    ru: "Если в классе нечётное число учеников, одному не хватает места. Ему тоже нужна парта."
    en: "In a class with an odd number of pupils, one has nowhere to sit. That pupil needs a desk too."
  always-spare:
    find: "(a + 1) // 2 + (b + 1) // 2 + (c + 1) // 2"
    replace: "a // 2 + b // 2 + c // 2 + 3"
    ru: "Лишняя парта добавляется в каждый кабинет, даже если все и так расселись парами."
    en: "Every room gets an extra desk, even where everybody already sits in pairs."
seeds: {"numbers":"1 2","groups":{"secret":"e0 a1.8 a1000.23 a2.9 a3.12 a8.7 a3.54 a8.53 a3.22 a6.15 a4.10 c118 c146+23 c147 c100 a1.0 a1.0+48 a4.20+108 a4.20+60 a3.45 c110 a1000.42+37 c76 a12.14 a40.4 c21 c30 a6.53 c129 a8.32 a2.20 e13 a3.1 c67 a1000.14 a4.50 c9 a8.21 c89 c7+157 c7+13 c7+77 a2.1 a40.31 a1000.75 a4.22 a6.52+122 a6.43 a12.33 c55 a3.33 a4.36 a1000.32 a1000.53 e9 e6 a12.24 a6.25 e5 e15 e11 e12 a1000.43 a6.34 a8.44 a40.21 a40.43 a12.6 a1000.2 e8 e14 a1000.66 a1000.42+133 a40.51 e2"}}
tests_sha256: "d99af4e7e4e72713af52c85c5036ccc58b9dc4de6624475566b456af3a682022"
