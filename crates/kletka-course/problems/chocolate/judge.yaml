number: 216
rating: 600
tags: [conditions, arithmetic]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  m: 1..100
  k: 1..20000
  where k != n*m
examples:
  - {input: "3\n5\n6", output: "YES"}
  - {input: "3\n5\n7", output: "NO"}
  - {input: "3\n5\n20", output: "NO"}
extra_tests:
  - "3\n5\n10"
  - "3\n5\n18"
  - "4\n6\n2"
  - "4\n6\n10"
  - "5\n3\n6"
  - "5\n3\n12"
  - "4\n6\n3"
  - "1\n1\n2"
  - "1\n7\n6"
  - "7\n1\n8"
  - "7\n1\n1"
  - "100\n99\n9801"
  - "100\n99\n9800"
  - "100\n100\n20000"
  - "3\n5\n3"
  - "3\n5\n5"
  - "2\n6\n9"
  - "6\n2\n9"
  - "4\n12\n42"
  - "6\n9\n3"
  - like: |
      n: 2..100
      m: 2..100
      k: n*(m-1)..n*(m-1)
mistakes:
  too-many:
    find: "k < n * m and (k % n == 0 or k % m == 0)"
    replace: "k % n == 0 or k % m == 0"
    ru: "Нельзя отломить больше долек, чем есть во всей плитке."
    en: "You cannot break off more pieces than the whole bar has."
  no-brackets:
    find: "(k % n == 0 or k % m == 0)"
    replace: "k % n == 0 or k % m == 0"
    ru: "Размер плитки проверяется только для одного направления разлома. «И» выполняется раньше «или»: поставьте скобки."
    en: "The size of the bar is checked for only one direction of break. \"And\" is done before \"or\", so add brackets."
  one-direction:
    find: "(k % n == 0 or k % m == 0)"
    replace: "k % n == 0"
    ru: "Плитку можно ломать и вдоль, и поперёк. Вы учли только одно направление."
    en: "The bar can be broken either lengthways or across. You cover only one direction."
  divides-the-bar:
    find: "(k % n == 0 or k % m == 0)"
    replace: "n * m % k == 0"
    ru: "Делить плитку на равные части не требуется. Посмотрите, из каких полосок состоит отломанный кусок."
    en: "The bar need not be divided into equal parts. Look at the strips that make up the part broken off."
seeds: {"numbers":"0","texts":["YES","NO"],"groups":{"secret":"e0 a12.8 a1.8 c122 a8.27 a3.2 a6.37 a4.34 a8.48 a2.10 a6.52 a8.43 a2.25 a4.37 a4.10 c97 a1000.17 c101 a1.0 a2.1 c97+33 a1.2 c122+42 a4.0 c17+88 c17+120 c17 c17+24 c17+104 c59 a1.0+16 a3.46 c92 a4.0+12 a12.11 a4.50 a3.18 e13 a8.2 a8.2+98 a40.2 a8.13 a3.35 a3.16 a40.49 a1000.40+157 a1000.40 a1000.40+77 e11 c4 c31 c116 a1000.19 e9 a40.21 a12.24 c50 c79 c40 c141 a1000.69 e12 e6 a40.12 a6.34 a1000.31 e8 e15 e5 a2.25+133 a1000.56 a1000.5 a40.34 e14 e2"}}
tests_sha256: "54cd4f3dabbb2412fd7c650fa3f99d16a296baba39b72925a1e8abe36f7f7181"
