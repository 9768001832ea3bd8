number: 308
rating: 510
tags: [sequences, conditions, loops]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: x: 1..30000
  try 7, 17, 77, 71
examples:
  - {input: "5\n14\n27\n71\n77\n30", output: "3"}
  - {input: "2\n6\n172", output: "0"}
extra_tests:
  - "1\n7"
  - "4\n29995\n29997\n29967\n30000"
  - like: |
      n: 1000..1000
      repeat n: x: 7..7
mistakes:
  both-conditions:
    find: " or "
    replace: " and "
    ru: Программа требует, чтобы выполнялись оба условия сразу. Для хлопка достаточно любого одного.
    en: Your program asks for both conditions at once. Either one is enough for a clap.
  claps-twice:
    find: " or x % 10 == 7:"
    replace: ":\n        claps += 1\n    if x % 10 == 7:"
    ru: Числа вроде 7 и 77 посчитаны дважды. Они подходят по обоим правилам, но хлопок всё равно один.
    en: Numbers such as 7 and 77 are counted twice. They fit both rules, but there is still only one clap.
  tens-instead-of-units:
    find: "x % 10"
    replace: "x // 10"
    ru: Деление нацело на 10 отбрасывает последнюю цифру. А вам нужна как раз она.
    en: Whole division by 10 throws the last digit away, and that digit is just what you need.
seeds: {"numbers":"0 1 7 10","groups":{"secret":"e0 a1.0 a1.1 a2.36 a2.7 c72 a3.15 a2.23 c18 a1.1+0 a2.2 c8 a1000.31 e2 a3.49 c31 a4.52 a8.42 a3.42 e3 a6.19 a4.21 a3.42+42 a4.35 c51 c141 a12.14 c75 c75+83 a1000.64 c129 c129+114 c32 c32+72 a6.36 a6.49 a40.13 c87 a8.28 a40.47 c123+157 c123 c123+13 c94 a8.53 a8.11 e5 a4.20 a4.55 c123+45 a6.26+22 a6.26 c4 a8.20 a40.54 e4 a12.36 a8.44 a12.2 a1000.24 a12.34 a8.44+126 a1000.5 a40.42+85 a40.42 a40.11 a40.42+133 a1000.38 a1000.51 e10 e13 e11 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "d82ae0cd695a8cb9950d96770c153f2b54f944d5ddb5bcdeee1185013895c041"
