number: 55377
rating: 1000
tags: [2d-arrays, brute-force]
tests_sha256: 2e632431900ca7f494fb7c6010b3377ab4d9bf40a717f5c86c4d5888e48fcd67
mistakes:
  wrong_answer/misses_the_full_table.py:
    code: last-candidate-missed
    ru: В перебор не попала таблица, заполненная целиком. Таблиц 512, их номера — от 0 до 511 включительно.
    en: The search misses the table that is full of crosses. There are 512 tables, numbered from 0 to 511 inclusive.
  wrong_answer/misses_the_empty_table.pas:
    code: first-candidate-missed
    ru: Таблица без единого крестика — тоже таблица. Начните перебор с нуля.
    en: A table with no crosses at all is a table too. Start the search at zero.
  wrong_answer/at_most.pas:
    code: count-not-exact
    ru: Крестиков в каждой строке и в каждом столбце должно быть ровно столько, сколько задано, — не больше и не меньше.
    en: Each row and each column must have exactly the given number of crosses, no more and no fewer.
  wrong_answer/last_row_unchecked.py:
    code: condition-skipped
    ru: Проверяйте все шесть чисел. Суммы по столбцам и по строкам во входных данных могут не совпадать.
    en: Check all six numbers. The column counts and the row counts in the input need not have the same total.
