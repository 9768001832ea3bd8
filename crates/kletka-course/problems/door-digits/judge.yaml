number: 501
rating: 450
tags: [digits, loops]
aliases: [Количество цифр числа, Number of digits]
time_limit: 1
solution: solution.py
input: |
  n: 0..10^18
examples:
  - {input: "407", output: "3"}
  - {input: "1000", output: "4"}
  - {input: "0", output: "1"}
extra_tests:
  - "9"
  - "10"
  - "11"
  - "99"
  - "100"
  - "2147483648"
  - "999999999999999"
  - "99999999999999999"
  - "999999999999999999"
  - "1000000000000000000"
mistakes:
  zero-has-none:
    find: "count = 1\nwhile n >= 10:"
    replace: "count = 0\nwhile n > 0:"
    ru: "Для числа 0 цикл не выполняется ни разу, а ведь одна цифра у нуля есть."
    en: "For the number 0 your loop never runs, yet zero does have one digit."
  stops-at-ten:
    find: "n >= 10"
    replace: "n > 10"
    ru: "Когда от числа остаётся ровно 10, цикл уже заканчивается, хотя цифр ещё две. Проверьте границу."
    en: "Your loop ends when exactly 10 is left of the number, although that is still two digits. Check the boundary."
  real-division:
    find: "n //= 10"
    replace: "n /= 10"
    ru: "Обычное деление даёт приближённое дробное число, и длинный ряд девяток округляется вверх. Делите нацело."
    en: "Ordinary division gives an approximate fraction, so a long row of nines is rounded up. Use whole division."
  short-type:
    in: solution.cpp
    find: "long long n"
    replace: "int n"
    ru: "Число может содержать до 19 цифр и не помещается в обычный целый тип. Нужен 64-битный."
    en: "The number may have up to 19 digits, which is too many for the ordinary integer type. You need a 64-bit one."
seeds: {"numbers":"1 10","groups":{"secret":"e0 a1.2 a1.18 a1.12 a3.4 a1.0 a6.8 a40.46 a1000.25 a8.26 a1.1 a1000.49 a3.20 a8.50 a1000.19 a3.20+126 a2.17+40 a2.17 c147 a1000.10 a1000.47 a1000.11+140 a1000.11 e13 c120 c57 a40.39 a40.39+69 a40.39+37 a40.39+21 c1 c28 c8+81 c8 a1000.10+11 c135 a40.1 a40.1+10 c16 c51+16 c51 c51+32 c51+96 c59 c59+134 c123 c85 a1000.1+39 a1000.1 a1000.1+135 c98 c71 c50+82 c50 c50+50 c94 a1000.59 a1000.59+3 a1000.59+83 e9 a40.3 a40.3+36 a40.3+100 e15 a1000.69 e12 a40.47 e6 a1000.37 e8 e5 e14 a40.0 e11 e2"}}
tests_sha256: "7b9aa7d823d88196dd83f4922b8ea68cecb79db9b200696bfadaca3ea22ad02b"
