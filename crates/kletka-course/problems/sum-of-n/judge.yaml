number: 304
rating: 440
tags: [loops, sequences]
aliases: [Сумма N чисел]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: x: -10^6..10^6
examples:
  - {input: "4\n300\n-200\n500\n-100", output: "500"}
  - {input: "1\n-70", output: "-70"}
mistakes:
  reset-in-loop:
    find: "    total += x"
    replace: "    total = 0\n    total += x"
    ru: В ответ попадает только последнее число. Сумму нужно обнулить один раз, до цикла, а в цикле прибавлять к ней.
    en: Only the last number reaches your answer. Set the sum to zero once, before the loop, and add to it inside.
  adds-the-counter:
    in: solution.pas
    find: "total + x"
    replace: "total + i"
    ru: Программа складывает номера шагов, а не числа, которые прочитала.
    en: Your program adds up the step numbers instead of the numbers it has read.
  one-step-short:
    find: "range(n)"
    replace: "range(1, n)"
    ru: Последнее число осталось непрочитанным. Посчитайте, сколько шагов делает ваш цикл.
    en: The last number is never read. Count the steps that your loop takes.
  prints-every-step:
    find: "print(total)"
    replace: "    print(total)"
    ru: Сумма выводится на каждом шаге. Нужен только итог, поэтому вывод должен стоять после цикла.
    en: The sum is printed at every step. Only the final one is wanted, so print it after the loop.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.9 a1.3 a1.0 a1.2 a2.30 a40.56 c13 c8+135 a3.37 a2.19 a2.15 c146 c8 a2.8 a3.39 c141 a3.10 a3.54 c78 c116 c116+70 c26 a3.21 e2 a4.31+28 a4.7 a4.31 a4.5 c2 c28 a4.45 a4.45+109 e1 a4.45+61 a4.45+141 c106 a3.9 a3.7 a3.7+99 c2+11 a6.40 c8+87 c148 c71 a6.22 a40.27 c4 a4.20 a8.26 a1000.66+120 a8.53 a1000.43 a1000.66+8 a8.29 e5 a1000.43+154 a1000.56 a12.37 e4 e3 a40.51 a12.6 a40.36 a40.16 a1000.28 a1000.55 a1000.55+153 a1000.55+25 e13 a1000.8 e15 e14 e8 e9 e6 e12 e7 e11 e10"}}
tests_sha256: "48ceed4cfcf15a0bdf21cc1c29e960003169ff5c8bb6e19bc97a364d3377ff5b"
