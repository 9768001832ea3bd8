number: 306
rating: 480
tags: [loops, arithmetic]
aliases: [Сумма кубов]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^4
examples:
  - {input: "3", output: "36"}
  - {input: "1", output: "1"}
mistakes:
  no-last-cube:
    find: "n + 1"
    replace: "n"
    ru: В сумме не хватает самого большого куба, с ребром n. Проверьте границу цикла.
    en: The largest cube, with edge n, is missing from the sum. Check where your loop stops.
  squares:
    find: "i * i * i"
    replace: "i * i"
    ru: Сложены квадраты, а не кубы. У куба есть длина, ширина и высота.
    en: You have added squares, not cubes. A cube has length, width and height.
  short-sum:
    in: solution.cpp
    find: "long long total"
    replace: "int total"
    ru: При больших n сумма не помещается в 32-битный тип. Нужен int64 в Паскале или long long в C++.
    en: For large n the sum does not fit a 32-bit type. Use int64 in Pascal or long long in C++.
  short-cube:
    in: solution.cpp
    find: "long long i"
    replace: "int i"
    ru: Переполняется не сумма, а сам куб. Перемножать числа нужно уже в 64-битном типе.
    en: It is the cube that overflows, not the sum. The multiplication itself must be done in a 64-bit type.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.6 a1.2 a1.1 e13 a2.8 a1.12 a1.16 a3.4 a1.0 a12.12 a8.29 a3.48 a6.8 a40.2 a4.15 a8.13 a3.23 c30 a6.5 a1.12+42 a1.7 a6.43 a12.10 a6.17 a3.53 a1.12+122 a3.30 a40.33 c109 c109+12 c21 a1000.25 c81 c95 e9 c78 a40.3 a1000.1 c123 e15 a6.17+105 a40.28+40 a40.28 c50+53 c50 a40.49 a2.26+82 a2.26 a6.55 a40.19 e12 a8.21+20 e6 a40.28+152 a1000.3 c69 c50+5 a40.12 a8.44 a40.43 a12.6 e8 a1000.22 a40.23 a1000.14 e5 a1000.47 a2.1 e14 c34 a1000.34 a1000.62 e11 e2"}}
tests_sha256: "4187d4f3106f7e80a34ded1f049479deea3debd58671835a6a728898f6114c9e"
