number: 508
rating: 660
tags: [digits, loops]
aliases: [Удалить цифру из числа, Remove a digit]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^9
  d: 0..9
examples:
  - {input: "25351\n5", output: "231"}
  - {input: "7047\n7", output: "4"}
  - {input: "888\n8", output: "0"}
  - {input: "1203\n0", output: "123"}
extra_tests:
  - "1000000000\n0"
  - "1000000000\n1"
  - "51200\n5"
  - "123456789\n0"
  - "900090009\n9"
  - "1552\n5"
  - "105\n5"
  - "5\n5"
mistakes:
  reversed:
    find: "result += digit * place"
    replace: "result = result * 10 + digit"
    ru: "Цифры идут в обратном порядке. Вы достаёте их справа налево, поэтому каждую новую нужно приписывать слева."
    en: "The digits are in reverse order. You take them from right to left, so each new one must be attached on the left."
  gaps-left:
    find: "        place *= 10"
    replace: "    place *= 10"
    ru: "На месте пропавших цифр остались нули. Переходите к следующему разряду, только когда цифра записана."
    en: "Zeros are left where the digits went missing. Move to the next place only when a digit has been written."
  zeros-dropped:
    find: "digit != d"
    replace: "digit != d and digit != 0"
    ru: "Пропали нули внутри числа или в его конце. Исчезать должны только нули в начале."
    en: "Zeros inside the number or at its end have gone. Only leading zeros should vanish."
seeds: {"numbers":"0 1 10","groups":{"secret":"e0 a1.4 a2.29 a1.8 a2.12 a2.3 a6.42 a3.52 a1000.46 a3.45 a2.4 a40.8 a1.3 a4.53 a4.21 a2.8 a2.21 a1.12 a2.1 c14 a3.39 a6.39 a1.0 a6.26 a2.26 a8.29 a1.0+49 a3.49 a6.8 a4.15 a6.8+3 a3.31 a40.31 a6.39+42 a6.43 a4.35 c31 a3.30 a12.1 a6.16 a1.1 a6.8+99 a6.9 e13 a1000.64 a40.49 a2.4+87 c95 c85 c50 e9 e15 a1000.41 c69+53 c69 e12 e6 a1000.3 a1000.33 c34 a40.21 a40.43 a1000.60 e8 a1000.22+120 a1000.22 a1000.22+104 c69+5 a40.51 e5 a40.16 e14 a40.0 e11 e2"}}
tests_sha256: "af2cc6457a3f97dc651ecae9546f12e3136c823b641d1dc92483c4aa93bb9840"
