number: 406
rating: 510
tags: [sequences, loops]
aliases: [Сумма последовательности]
time_limit: 1
solution: solution.py
input: |
  repeat 0..1000 until 0: x: 1..30000
examples:
  - {input: "45\n120\n35\n0", output: "200"}
  - {input: "0", output: "0"}
mistakes:
  reads-before-adding:
    find: "    total += x\n    x = int(input())"
    replace: "    x = int(input())\n    total += x"
    ru: В сумме нет первой покупки. Программа читает следующее число раньше, чем успевает прибавить предыдущее.
    en: The first item is missing from the total. Your program reads the next number before it has added the previous one.
  overwrites-the-sum:
    find: "total += x"
    replace: "total = x"
    ru: Выводится цена последней покупки. Новую цену нужно прибавлять к сумме, а не записывать вместо неё.
    en: You print the price of the last item. Each price must be added to the total, not put in its place.
  short-integer:
    in: solution.pas
    find: "longint"
    replace: "smallint"
    ru: Сумма доходит до 30 миллионов и не помещается в 16-битный тип. В Паскале возьмите longint.
    en: The total can reach 30 million, which does not fit a 16-bit type. In Pascal use longint.
seeds: {"numbers":"0","groups":{"secret":"e0 a1.1 a1.0 a3.52 a40.28 a2.12 a2.33 a4.18 a3.21 a1.1+97 e3 c31 a6.46 c129 c140 a4.42 a6.26 a6.55 a40.47 a8.7 c94 c52 c9 a6.8 a1000.22 e5 a8.26 e4 c113 c76 a12.4 a12.22 a8.44 a1000.13+136 a1000.13 a40.51 a40.51+84 a40.4 a40.17+150 a40.17 a40.17+70 a1000.49 a1000.49+10 a1000.49+42 a40.3+127 a1000.5+107 a1000.5+123 a1000.5 a12.28+98 a12.28 a40.34 a40.8 a40.8+57 a40.8+25 a1000.7 a1000.55 e10 e13 e11 a1000.40 a1000.40+51 a1000.40+3 a1000.69 a1000.62+157 a1000.62+141 a1000.62+77 a1000.69+21 a1000.69+117 a1000.62+29 e15 e14 e12 a1000.54+103 a1000.54 e6 e9 e8 e7"}}
tests_sha256: "6b67040b7e1900966755c0f4f03fa144014d79d43a876fa141f30a6efd612317"
