number: 403
rating: 470
tags: [loops, arithmetic]
aliases: [Степень двойки]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^9
examples:
  - {input: "20", output: "4 16"}
  - {input: "8", output: "3 8"}
  - {input: "1", output: "0 1"}
extra_tests:
  - "536870912"
  - "536870911"
mistakes:
  one-step-too-far:
    find: "power * 2 <= n"
    replace: "power <= n"
    ru: Цикл делает лишний шаг, и участников выходит больше, чем желающих. Проверяйте удвоенное число до того, как удваивать.
    en: Your loop takes one step too many, and ends with more players than have signed up. Test the doubled number before you double.
  strict-comparison:
    find: "<= n"
    replace: "< n"
    ru: Если n само является степенью двойки, в турнир попадают все. Проверьте знак сравнения.
    en: If n is itself a power of two, everyone gets to play. Check your comparison sign.
  starts-from-two:
    find: "k = 0\npower = 1"
    replace: "k = 1\npower = 2"
    ru: При n = 1 двух участников не набрать. Степени двойки начинаются с нулевой, равной 1.
    en: For n = 1 there are not even two players. The powers of two begin with the zeroth, which is 1.
seeds: {"numbers":"0 1 2","texts":[" "],"groups":{"secret":"e0 a1.6 a1.2 a1.16 a1.0 a4.8 a12.12 a8.33 a3.16 a3.40 a40.11 a6.33 a4.35 a6.16 a2.17 a3.26 a40.25 a6.51 c76 e13 a6.28 a1000.32 a40.56 a12.26 c91 c25 a1000.56 a8.54 c131 a8.18 a1.7 c4 a1000.19 a40.33 c81 c21 c103 a1000.31 c123 c70+31 c65 c71 a1.6+67 e9 c94 e15 a1000.69 c90+138 c90+106 e12 a40.50 e6 a40.21+9 a40.21 a40.21+73 a40.43 a1000.2 a1000.37 a1000.21 a1000.60+88 a1000.60+40 a1000.60 e8 e5 a40.16 a40.16+14 e14 a1000.50 a40.30 c62+132 a40.0 a40.0+50 c62+116 e11 e2"}}
tests_sha256: "514b7a7127e058e50b593953cdcb91ef95af93c4dc5459f8d011d6443c054b6a"
