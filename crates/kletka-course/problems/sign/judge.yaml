number: 202
rating: 230
tags: [conditions]
aliases: [Знак числа, Sign of a number]
time_limit: 1
solution: solution.py
input: |
  x: -10^9..10^9
examples:
  - {input: "25", output: "1"}
  - {input: "-3", output: "-1"}
  - {input: "0", output: "0"}
extra_tests:
  - "1"
  - "-1"
mistakes:
  zero-is-positive:
    find: "x > 0"
    replace: "x >= 0"
    ru: "Ноль у вас считается положительным. Для него нужен свой, третий ответ."
    en: "You treat zero as positive. It needs a third answer of its own."
  separate-ifs:
    find: "elif"
    replace: "if"
    ru: "Для положительного числа выводятся два ответа. Проверки не связаны в цепочку, и «иначе» относится только к последней."
    en: "A positive number gets two answers. Your tests are not joined in a chain, so the \"else\" belongs only to the last one."
  wrong/divided.py:
    verdict: RE
    ru: "Делить число на его модуль можно не всегда: на ноль делить нельзя. Разберите этот случай отдельно."
    en: "You cannot always divide a number by its absolute value, because division by zero fails. Handle that case separately."
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.14 a1.3 a1.5 a2.9 a1.2 a2.0 a1.0 a3.35 a6.33 a3.20 a8.24+131 a6.2 c51 a3.53 a6.51 a4.33 a3.40 a8.24 c46 a12.13 a2.17 a12.19 a6.16 a1000.25 a1000.75+69 c91 c28 a8.47 a8.18 a1000.75+101 c1 a4.33+20 e13 a8.46+127 a8.46+31 a8.46 c84 a6.26 a40.48 a1000.31 a2.9+87 a6.26+42 c98 a1000.5+114 a1000.5+50 c85 a1000.2 a1000.37 e8 a1000.14 a40.16 a40.34 e14 a1000.50 a1000.66 a40.44+44 a40.0 a1000.12 a40.27 e11 a1000.33+152 e6 a1000.33+8 e5 e12 a40.24 a1000.6 a40.18 a40.44+12 a40.44+76 a40.44 a1000.41 e15 e9 e2 e1"}}
tests_sha256: "02478ae3be38c252fdaad7877cec866e0d5dd3d3fd660f4b554446cd9eac5fbf"
