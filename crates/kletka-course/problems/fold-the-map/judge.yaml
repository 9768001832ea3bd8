number: 404
rating: 500
tags: [loops, simulation]
time_limit: 1
solution: solution.py
input: |
  a: 1..10^6
  b: 1..10^6
  p: 2..1000
examples:
  - {input: "7\n4\n3", output: "3"}
  - {input: "5\n2\n5", output: "0"}
  - {input: "1\n9\n2", output: "3"}
extra_tests:
  - "1000000\n1000000\n2"
  - "524289\n524288\n2"
  - "9\n1\n4"
  - "1\n9\n4"
mistakes:
  stops-when-one-fits:
    find: " or "
    replace: " and "
    ru: Программа останавливается, как только поместилась одна сторона. А складывать нужно, пока не помещается хотя бы одна.
    en: Your program stops as soon as one side fits. The folding must go on while at least one side is too long.
  rounds-down:
    find: "a = (a + 1) // 2\n    else:\n        b = (b + 1) // 2"
    replace: "a = a // 2\n    else:\n        b = b // 2"
    ru: Нечётную сторону нужно округлять вверх. Из 7 клеток после сгиба получается 4, а не 3.
    en: An odd side must be rounded up. Folding 7 squares leaves 4, not 3.
  exact-fit:
    find: "a > p or b > p"
    replace: "a >= p or b >= p"
    ru: Сторона, которая в точности равна стороне кармана, уже помещается. Складывать её не нужно.
    en: A side exactly as long as the pocket's already fits, and needs no more folding.
seeds: {"numbers":"0 1 2","groups":{"secret":"e0 a2.6 a1.8 a1.15 a8.6 a1.8+48 a6.10 a8.20 a4.2 a8.48 a4.20 c147 a6.19 a4.44+116 a3.36 c32+79 a6.0 c39 a12.5 a12.5+98 a3.4 a1.0 a4.44 c137 c38 a12.32 a8.22+43 c14 c92+9 a1000.52 a3.17 c97 a1.1 a8.9 a4.45 a3.42 a12.19 a12.9 a3.9 a3.9+12 a8.24 c7 a8.20+122 a3.40+150 a3.40 a3.40+134 e13 a6.36 c25 c25+72 c71 a2.17 c121 a40.25+110 a40.25 a40.25+62 c95 a12.28 a8.50 a1000.59 e9 e6 e5 e15 e11 e12 a40.47 a40.21 e8 a1000.35 e14 a1000.24 a1000.12 c92+25 e2"}}
tests_sha256: "82125eef9d4cbf36f8719fad3e5a8218ff5ab26eccaa0b4d13ccd38af9973f5c"
