number: 411
rating: 600
tags: [sequences, conditions, loops]
time_limit: 1
solution: solution.py
input: |
  repeat 0..1000 until 0: x: 1..30000
  try 93, 103, 993, 1003
examples:
  - {input: "253\n1043\n713\n930\n83\n403\n0", output: "713"}
  - {input: "93\n300\n0", output: "NO"}
extra_tests:
  - "103\n0"
  - "993\n1003\n983\n0"
  - "1003\n3\n0"
  - like: |
      repeat 20..60 until 0: x: 50..1200
mistakes:
  no-upper-limit:
    find: " and x <= 999"
    replace: ""
    ru: В ответ попадают числа, в которых больше трёх цифр. У трёхзначных чисел есть и верхняя граница.
    en: Numbers with more than three digits get into your answer. Three-digit numbers have an upper limit too.
  no-lower-limit:
    find: "x >= 100 and "
    replace: ""
    ru: Числа вроде 3 и 93 не трёхзначные и кодом быть не могут. Проверьте нижнюю границу.
    en: Numbers such as 3 and 93 do not have three digits and cannot be the code. Check the lower limit.
  last-suitable:
    find: " and x > best"
    replace: ""
    ru: Выводится последнее подходящее число, а нужно наибольшее.
    en: You print the last suitable number, but the greatest is wanted.
  no-answer-forgotten:
    find: 'print("NO")'
    replace: "print(0)"
    ru: Если подходящих чисел нет, нужно вывести NO, а не ноль.
    en: If no number is suitable, print NO, not zero.
seeds: {"numbers":"0 100 999 10 3","texts":["NO"],"groups":{"secret":"e0 a2.4 a1.0 a1.1 a6.16 a3.9 a1000.33 a40.24 a2.17 c36 a6.47 e3 a4.2 c62 a4.50 a3.38 a4.25 a40.44 c86 a8.24 a3.20+35 c28 a8.17 c10 a6.38 a4.45 a8.43 a6.9+64 a6.9 c123 c41 c59 e5 a6.34+127 e4 c111 a8.2 c87 c142 a12.5 a6.34+95 a6.28+104 a40.53 a1000.58 c5+114 a12.25 a8.55 a40.4 a12.20 a40.18+23 a40.9+138 a40.36 a40.9+122 a1000.9 a1000.69+149 a1000.28+6 a1000.28+70 a1000.48 a1000.15 e10 a1000.28+86 a1000.53+89 a1000.53+57 a1000.53+153 a1000.2 e13 e11 a1000.40+13 a1000.69 a1000.62+49 a1000.69+21 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "ab0adf45055dd982142d993d26fc63432d9727d12bf6507531019bd19eb55f8f"
