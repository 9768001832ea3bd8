number: 1008
rating: 1250
tags: [number-theory]
aliases: [Нули в конце факториала]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^9
examples:
  - {input: "10", output: "2"}
  - {input: "4", output: "0"}
  - {input: "25", output: "6"}
extra_tests:
  - "5"
  - "24"
  - "124"
  - "125"
  - "625"
  - "244140624"
  - "244140625"
  - "976562500"
mistakes:
  one-five-each:
    find: "while power"
    replace: "if power"
    ru: "Числа 25, 50, 125 содержат не по одной пятёрке, а больше."
    en: "Numbers such as 25, 50 and 125 hold more than one five each."
  tens-only:
    find: "power = 5\nwhile power <= n:\n    count += n // power\n    power *= 5"
    replace: "power = 10\nwhile power <= n:\n    count += n // power\n    power *= 10"
    ru: "Ноль даёт не только круглый множитель: 2 · 5 тоже равно 10."
    en: "Round factors are not the only source of zeros: 2 · 5 is 10 as well."
  exact-power:
    find: "<= n"
    replace: "< n"
    ru: "Если n — степень пятёрки, одного нуля не хватает. Проверьте условие цикла."
    en: "When n is a power of five you are one zero short. Check the condition of the loop."
seeds: {"numbers":"0 5","groups":{"secret":"e0 a1.6 a1.2 a2.5 a1.17 a2.8 a2.21 a1.12 a1.16 a3.4 a1.0 a12.12 a6.33 a3.53 a3.33 c51 a3.20 a4.17 a6.45 a40.20 a1000.28 c29 e13 a1000.67 a1000.11 a40.49 c76 a1000.49 a8.54 a8.25 a8.15 a6.7 c131 a8.36 a1.2+80 a6.17 c84 a40.33 c78 a1000.47 a1.16+154 c89+53 c123+31 c123+127 a1.6+67 a1000.59 c98 c89+5 c89+21 e9 e15 c90 e12 e6 a1000.3 c49 a40.21 a40.43 a40.43+91 c63 a1000.68 a1000.68+109 e8 a1000.14 a40.51 a1000.35 e5 a40.16 e14 a40.30 a1000.24 a40.0+82 a40.0 e11 e2"}}
tests_sha256: "efced92fb15b30dd3665d74cd69582e9b759117fc08d7a196ef7f0fe4b636fac"
