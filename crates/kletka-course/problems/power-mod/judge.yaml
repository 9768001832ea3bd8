number: 1009
rating: 1300
tags: [number-theory]
aliases: [Быстрое возведение в степень, Binary exponentiation]
time_limit: 1
solution: solution.py
input: |
  q: 1..10^4
  repeat q: a: 0..10^9, b: 0..10^9
examples:
  - {input: "3\n2 10\n3 13\n10 10", output: "1024\n1594323\n999999937"}
  - {input: "3\n0 0\n0 5\n7 0", output: "1\n0\n1"}
extra_tests:
  - "4\n1 1000000000\n0 1000000000\n1000000000 1000000000\n2 536870911"
  - "2\n1000000000 0\n1000000000 1"
mistakes:
  zero-to-zero:
    find: "    r = 1\n"
    replace: "    if a == 0:\n        return 0\n    r = 1\n"
    ru: "По условию ноль в нулевой степени равен 1."
    en: "By the statement, zero to the power zero is 1."
  last-step-lost:
    find: "b > 0"
    replace: "b > 1"
    ru: "Не хватает последнего множителя: цикл заканчивается, когда показатель ещё равен 1."
    en: "The last factor is missing: your loop ends while the exponent is still 1."
  square-overflows:
    in: solution.pas
    find: "a * a mod M"
    replace: "a * a"
    ru: "Квадраты переполняют даже 64-битный тип. Берите остаток после каждого умножения, в том числе при возведении в квадрат."
    en: "The squares overflow even 64 bits. Take the remainder after every multiplication, squaring included."
seeds: {"numbers":"1000000007 1 0 2","groups":{"secret":"e0 a1.7 a1.0 a1.16 a1.1 a2.10 a3.50 a2.3 a2.11 a2.30 a2.14 c43 a2.22 a2.8 a2.16 a2.12 a2.23 c78 a3.18 c73 a4.17 a2.2 a4.19 a3.14 a3.14+50 a2.21 a3.25 c98 a3.8 a3.2 a3.4 a3.34 a3.6 a3.5+26 a3.5 a4.0 e3 a6.6 a4.9 a6.12 a4.20 a4.2 a3.42 a4.39+153 c86 a4.39 a3.23 a3.16 a4.26 a4.14 a6.0 a6.17 a4.22 e2 a4.39+105 a6.29 a1000.64+113 a1000.64 a6.44+85 a6.44 a6.14 c86+80 a6.2 a8.14 c93 a12.1 a4.39+25 e5 e4 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "719044fe59a136fbcaef105485910deef91822f2fc60e24f206742be00442afc"
