number: 803
rating: 720
tags: [functions, digits]
time_limit: 1
solution: solution.py
input: |
  a: 1..10^8, b: 1..10^8
examples:
  - {input: "17 25", output: "321"}
  - {input: "120 5", output: "62"}
  - {input: "46 63", output: "1"}
extra_tests:
  - "99999999 99999999"
  - "99999999 1"
  - "100000000 100000000"
  - "1002 30400"
  - "5 5"
  - "901 1"
mistakes:
  sum-not-flipped:
    find: "flip(flip(a) + flip(b))"
    replace: "flip(a) + flip(b)"
    ru: "Слагаемые перевёрнуты верно, но сумму тоже нужно перевернуть."
    en: "You flip the two numbers correctly, but the sum must be flipped too."
  flips-cancel:
    find: "flip(flip(a) + flip(b))"
    replace: "a + b"
    ru: "Вы выводите обычную сумму. Перевороты не отменяют друг друга: переносы идут в другую сторону."
    en: "You print the ordinary sum. The flips do not cancel out, because the carries run the other way."
  return-in-loop:
    find: "    return r"
    replace: "        return r"
    ru: "Функция успевает обработать только одну цифру. Возвращайте результат после цикла, а не внутри него."
    en: "Your function handles only one digit. Return the result after the loop, not inside it."
seeds: {"numbers":"0 10","groups":{"secret":"e0 a3.45 a2.4 a4.32 a2.5 a2.16 a2.5+96 a8.38 a3.5 a8.12 a4.14 a3.52 a4.45 a1.0 c70+6 c11 a12.4 a1.12 c33 c70 c132 c40 a8.20+28 a12.34 a3.39 a6.55 a4.49 a1000.7 c46 e13 c32 a8.20 a8.20+108 a1000.75 c91 a6.25 a40.45 a8.52 c78 a2.5+0 a8.0+65 a8.0 a12.24 a40.4+111 a40.4+79 a40.4 c130 a1000.46 c19 c58 c113 a1000.74 a1000.51 c96 a1000.19 a1000.11 a1000.34 a4.45+148 e9 e6 e15 e12 a1000.3 a1000.3+37 a40.21 a40.43 e8 a1000.35 a1000.35+13 e5 a1000.3+85 a1000.68 e14 e11 e2"}}
tests_sha256: "81f6a502725f043ed0f3bd730c03adc9f94e0c70d14ec111fa1db3adf554554c"
