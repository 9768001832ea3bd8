number: 204
rating: 300
tags: [conditions, geometry]
aliases: [Неравенство треугольника, Существует ли треугольник, Triangle inequality]
time_limit: 1
solution: solution.py
input: |
  a: 1..1000
  b: 1..1000
  c: 1..1000
examples:
  - {input: "4\n5\n6", output: "YES"}
  - {input: "7\n2\n3", output: "NO"}
  - {input: "2\n5\n3", output: "NO"}
extra_tests:
  - "2\n3\n5"
  - "5\n2\n3"
  - "2\n3\n7"
  - "2\n7\n3"
  - "2\n3\n4"
  - "4\n2\n3"
  - "3\n4\n2"
  - "1\n1000\n1000"
  - "500\n500\n999"
  - "500\n500\n1000"
  - "1\n1\n1"
mistakes:
  flat:
    find: "a < b + c and b < a + c and c < a + b"
    replace: "a <= b + c and b <= a + c and c <= a + b"
    ru: "Если одна рейка равна двум другим вместе, они ложатся в линию. Это не треугольник."
    en: "If one stick is as long as the other two together, they lie in a line. That is not a triangle."
  any-side:
    find: "a < b + c and b < a + c and c < a + b"
    replace: "a < b + c or b < a + c or c < a + b"
    ru: "Программа всегда отвечает YES. Одного верного неравенства мало: должны выполняться все три."
    en: "Your program always says YES. One true inequality is not enough: all three must hold."
  last-is-longest:
    find: "a < b + c and b < a + c and c < a + b"
    replace: "c < a + b"
    ru: "Проверяется только третья рейка, но самой длинной может оказаться любая."
    en: "You check only the third stick, but any of them may be the longest."
seeds: {"texts":["YES","NO"],"groups":{"secret":"e0 a40.52 a4.3 a2.29 a1000.23 a1.1 a2.4 a3.12 a6.17 a6.48 a3.25+100 a6.47 a3.54 a4.24 a8.14 a8.53 a6.20 a2.8 a6.0 a1000.52 a1.0 a12.27 a12.14 a40.20 a8.32 e13 a12.21 a3.18 a2.26 a8.13 a3.31 a3.40 a4.22 a40.4 a1000.11 c99 e9 c16 e6 c130 a1000.30 c141 e5 e15 e11 c146 a1000.17 c47+51 e12 c70 c47+115 a40.12 a40.54 a1000.16+137 c17 a6.34 a40.34+65 a40.34+81 a40.34+33 a8.54 a1000.68 c128 e8 c113 c60 c54 c26 e14 c73 c86 a1000.50 a1000.72 c111 c44 a40.39 e2"}}
tests_sha256: "c7d604571d3a2c0e55cc56461d93980c1c2d13febd6cd0d17b8125ad5f208d39"
