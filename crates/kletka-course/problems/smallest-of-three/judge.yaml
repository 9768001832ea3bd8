number: 203
rating: 270
tags: [conditions]
aliases: [Минимум из трёх чисел, Minimum of three numbers]
time_limit: 1
solution: solution.py
input: |
  a: -10^9..10^9
  b: -10^9..10^9
  c: -10^9..10^9
examples:
  - {input: "8\n5\n2", output: "2"}
  - {input: "-4\n-4\n6", output: "-4"}
  - {input: "3\n1\n9", output: "1"}
extra_tests:
  - "1\n2\n3"
  - "1\n3\n2"
  - "2\n3\n1"
  - "3\n1\n2"
  - "5\n2\n2"
  - "2\n5\n2"
  - "5\n5\n2"
  - "5\n2\n5"
  - "2\n5\n5"
  - "10\n9\n100"
  - "1000000000\n1000000000\n1000000000"
mistakes:
  third-skipped:
    find: "if c <"
    replace: "elif c <"
    ru: "Если второе число меньше первого, до третьего дело не доходит. А оно может оказаться ещё меньше."
    en: "If the second number is less than the first, you never look at the third. It may be smaller still."
  compared-with-first:
    find: "c < lowest"
    replace: "c < a"
    ru: "Третье число сравнивается с первым, хотя наименьшим к этому моменту могло стать второе."
    en: "You compare the third number with the first, although by then the second may be the smallest."
  wrong/strict.py:
    ru: "Когда наименьших чисел два, ни одно из них не меньше другого строго. Проверьте программу на равных числах."
    en: "When two numbers are the smallest, neither is strictly less than the other. Try your program on equal numbers."
seeds: {"groups":{"secret":"e0 a1.4 a3.55 a3.55+13 a3.55+77 a1.1 a3.10 a6.7 a1.3+35 a4.30 a12.4 a3.15 a1.3+19 a1.3 a8.14 a1.3+51 a6.20 a6.20+134 a3.5 a2.14 a1000.23 a3.55+29 a3.21+120 a3.21 a1.5 a1.17 a3.3 a3.55+157 a8.32 a12.10 a4.49+95 a8.33 a2.22 a6.14 a3.14 a1.0 a4.49+79 a3.30 a4.49 a6.53 a12.34 a4.19 a8.4 a1000.53 a40.28 a8.50 e13 a1000.49 c128 c127 c1 a1000.2 a40.16 a40.16+84 a40.34 c37 e14 c84 a40.0 a40.0+85 c98 e15 e8 c108 c91 e6 e12 c49 e9 a1000.22 c6 e11 e5 a40.44 e2 e1"}}
tests_sha256: "531e6183b930080a717079fd04a6ef300405f3701f6cd286b3e8636ebc382067"
