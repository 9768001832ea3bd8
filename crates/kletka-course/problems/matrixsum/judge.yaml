number: 37865
rating: 700
tags: [2d-arrays]
aliases: [Сумма элементов матрицы, Sum of a matrix]
uuid: 88d82b92-cb87-4531-bca3-50187b0fceba
examples:
  - input: |
      4 5
      1 2 3 4 5
      6 12 8 9 10
      11 12 12 14 15
      16 17 18 12 20
    output: "207"
mistakes:
  wrong/sixteen_bits.pas:
    code: sum-overflow
    verdict: WA
    ru: "Сумма не помещается в 16-битную переменную: она может достигать миллиарда. Возьмите longint в Паскале или int в C++."
    en: "The sum does not fit in a 16-bit variable: it can reach a billion. Use longint in Pascal or int in C++."
  wrong/last_row.py:
    code: only-last-row
    verdict: WA
    ru: В ответ попала только последняя строка. Обнулять сумму нужно один раз, до обоих циклов.
    en: Only the last row reaches the answer. Set the sum to zero once, before both loops.
  wrong/square.pas:
    code: assumes-square
    verdict: WA
    ru: "Похоже, оба цикла идут до N. Матрица не обязательно квадратная: строк в ней N, а столбцов M."
    en: "Both loops seem to run to N. The matrix need not be square: it has N rows and M columns."
tests_sha256: 4b7e1072ac5b047d45008bb004100917b4ff56d9629caf6f517896936550b683
