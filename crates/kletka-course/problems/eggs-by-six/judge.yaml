number: 408
rating: 550
tags: [sequences, conditions, loops]
time_limit: 1
solution: solution.py
input: |
  repeat 0..1000 until 0: x: 1..30000
  try 6, 30
examples:
  - {input: "18\n30\n25\n24\n40\n0", output: "42"}
  - {input: "60\n9\n0", output: "0"}
extra_tests:
  - "6\n12\n18\n24\n30\n36\n0"
  - like: |
      repeat 1000..1000 until 0: x: 29994..29994
mistakes:
  tens-not-excluded:
    find: " and x % 10 != 0"
    replace: ""
    ru: В сумму попали партии вроде 30 и 60. Они делятся на 6, но оканчиваются нулём, и их пакуют десятками.
    en: Batches such as 30 and 60 have got into your sum. They are divisible by 6, but they end in zero and are packed in tens.
  either-condition:
    find: " and "
    replace: " or "
    ru: Программе хватает одного из двух условий. А в коробки по шесть партия попадает, только если выполнены оба.
    en: Your program is content with one of the two conditions. A batch goes into boxes of six only if both hold.
  counts-batches:
    find: "total += x"
    replace: "total += 1"
    ru: Посчитано количество подходящих партий, а нужно общее количество яиц в них.
    en: You have counted the suitable batches, but the question is how many eggs they hold.
  counts-boxes:
    find: "total += x"
    replace: "total += x // 6"
    ru: Посчитаны коробки, а вопрос — сколько в них яиц.
    en: You have counted the boxes, but the question is how many eggs are in them.
seeds: {"numbers":"0 6 10","groups":{"secret":"e0 a1.0 c24 a2.12 a2.23 a2.2 a1000.59 c70 c50 a3.12 a3.49 a4.18 a2.12+17 a4.44 a3.42 e3 a40.27 c110 a8.16 a6.48 a6.21 c27 a4.42 c129 c111 a8.1 a6.38 a6.38+23 c89 c5 a8.46 e5 a40.54 e4 a12.23 c5+99 a12.27 a8.36 a12.11+85 a12.11 a40.4 a1000.32 a40.3+144 a40.3 a40.3+48 a40.34 a40.55 a1000.28+132 a1000.28+84 a1000.28 a1000.28+36 a1000.48+66 a1000.48+50 a1000.48+98 a1000.48 a1000.15 e10 a1000.55+58 a1000.55+26 a1000.55+10 a1000.2 e13 e11 a1000.40+124 a1000.40+140 a1000.69+14 a1000.62+150 a1000.62+6 a1000.62+54 a1000.62 a1000.40+108 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "cae5ec9530766cda843f6b8e5c515b336e787274cae57195fc10379323d32494"
