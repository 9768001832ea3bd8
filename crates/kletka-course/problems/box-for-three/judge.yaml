number: 309
rating: 560
tags: [sequences, conditions, loops]
aliases: ["Наименьшее число, кратное трём"]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: x: 1..30000
examples:
  - {input: "5\n10\n18\n7\n12\n30", output: "12"}
  - {input: "3\n8\n20\n1", output: "NO"}
extra_tests:
  - "1\n30000"
  - "3\n29999\n30000\n29998"
  - "3\n6\n9\n3"
  - like: |
      n: 900..1000
      repeat n: x: 20000..30000
  - like: |
      n: 1000..1000
      repeat n: x: 29998..29999
mistakes:
  wrong/starts_from_first.py:
    ru: Поиск начинается с первой коробки, а она может не делиться на троих. Рекордом должно становиться только подходящее число.
    en: Your search starts from the first box, which may not share among three. Only a suitable number may become the record.
  limit-as-start:
    find: "best == 30001"
    replace: "best >= 30000"
    ru: Коробка ровно с 30000 конфет тоже делится на троих. Не путает ли программа её с начальным значением?
    en: A box of exactly 30000 sweets shares among three as well. Does your program confuse it with the starting value?
  no-answer-forgotten:
    find: 'print("NO")'
    replace: "print(best)"
    ru: Если подходящей коробки нет, нужно вывести NO, а не начальное значение переменной.
    en: If no box is suitable, print NO, not your variable's starting value.
  last-suitable:
    find: " and x < best"
    replace: ""
    ru: Выводится последняя подходящая коробка, а нужна самая маленькая. Сравнивайте новое число с рекордом.
    en: You print the last suitable box, not the smallest. Compare each new number with the record.
seeds: {"numbers":"30001 1 3 0","texts":["NO"],"groups":{"secret":"e0 a1.2 a1.0 a2.0 a2.5 a6.16 a40.49 a2.33 c14 a1000.19+9 a1000.29 e2 a2.26 a3.56+45 a40.28 a3.12 a4.48 a3.21 a4.0 c75 a3.43 c43 c85 c67 a4.18 c128 e3 a4.11 a4.32 c59 a4.50 a3.35 a6.48 a1000.59 c1 c26 a4.14+24 a4.14+152 a6.40 a8.56 a8.5+76 c130 c46 a8.15 a6.29 c101 a8.31 a8.6 a8.34+103 a8.34+39 a6.18+130 c113 a8.37 e5 a6.18+18 a6.28 a12.16 e4 a40.41+110 a12.20 a1000.32 a40.3 a40.52 a12.9 a40.42 a40.21 a40.16 a1000.55 e10 a1000.8 e13 e11 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "e646230d4e4e1c75b6faf0eb3a5935dbcf07cd30c2782bcae6439d56c838cd1b"
