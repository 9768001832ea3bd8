number: 55377
rating: 1100
tags: [2d-arrays, brute-force]
uuid: cecd5feb-78f7-491b-aa96-ce020c16c983
examples:
  - input: "1 1 1 1 1 1"
    output: "6"
  - input: "3 0 0 2 1 0"
    output: "0"
mistakes:
  misses-the-full-table:
    in: solution.py
    find: "for code in range(512):"
    replace: "for code in range(511):"
    code: last-candidate-missed
    verdict: WA
    ru: В перебор не попала таблица, заполненная целиком. Таблиц 512, их номера — от 0 до 511 включительно.
    en: The search misses the table that is full of crosses. There are 512 tables, numbered from 0 to 511 inclusive.
  misses-the-empty-table:
    in: solution.pas
    find: "for code := 0 to 511 do"
    replace: "for code := 1 to 511 do"
    code: first-candidate-missed
    verdict: WA
    ru: Таблица без единого крестика — тоже таблица. Начните перебор с нуля.
    en: A table with no crosses at all is a table too. Start the search at zero.
  at-most:
    in: solution.pas
    find: "if (inColumn[i] <> wantedInColumn[i]) or (inRow[i] <> wantedInRow[i]) then"
    replace: "if (inColumn[i] > wantedInColumn[i]) or (inRow[i] > wantedInRow[i]) then"
    code: count-not-exact
    verdict: WA
    ru: Крестиков в каждой строке и в каждом столбце должно быть ровно столько, сколько задано, — не больше и не меньше.
    en: Each row and each column must have exactly the given number of crosses, no more and no fewer.
  last-row-unchecked:
    in: solution.py
    find: "if in_column == wanted[:3] and in_row == wanted[3:]:"
    replace: "if in_column == wanted[:3] and in_row[:2] == wanted[3:5]:"
    code: condition-skipped
    verdict: WA
    ru: Проверяйте все шесть чисел. Суммы по столбцам и по строкам во входных данных могут не совпадать.
    en: Check all six numbers. The column counts and the row counts in the input need not have the same total.
tests_sha256: 2e632431900ca7f494fb7c6010b3377ab4d9bf40a717f5c86c4d5888e48fcd67
