number: 504
rating: 520
tags: [loops]
aliases: [Лесенка]
time_limit: 1
solution: solution.py
input: |
  n: 1..9
examples:
  - {input: "4", output: "1\n12\n123\n1234"}
  - {input: "1", output: "1"}
mistakes:
  spaces:
    find: "end=\"\""
    replace: "end=\" \""
    ru: "Между цифрами появились пробелы. В каждой строке они должны идти вплотную."
    en: "There are spaces between your digits. On each line they must have no gaps."
  row-number:
    find: "print(digit,"
    replace: "print(row,"
    ru: "В строке повторяется её номер. Выводить нужно переменную внутреннего цикла."
    en: "Each line repeats its own number. Print the variable of the inner loop."
  square:
    find: "range(1, row + 1)"
    replace: "range(1, n + 1)"
    ru: "Все ступеньки вышли одной длины. Граница внутреннего цикла должна зависеть от номера строки."
    en: "All your steps have the same length. The inner loop's limit must depend on the line number."
  one-line:
    find: "\n    print()"
    replace: "\nprint()"
    ru: "Все ступеньки слились в одну строку. Переходите на новую строку после каждой."
    en: "All the steps have run into one line. Start a new line after each."
seeds: {"numbers":"1","groups":{"secret":"e0 e15 e12 e6 a2.2 a1.12 e5 e11 e2"}}
tests_sha256: "4a7518d5f1b560977cd95cbf011dc141d4c07323edae6b7a065d7ed838db3ee5"
