number: 401
rating: 400
tags: [loops]
aliases: [Список квадратов]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^6
examples:
  - {input: "20", output: "1 4 9 16"}
  - {input: "9", output: "1 4 9"}
extra_tests:
  - "999999"
mistakes:
  strict-comparison:
    find: "<= n"
    replace: "< n"
    ru: Если n — точный квадрат, его тоже нужно вывести. Плиток на такую площадку хватает впритык.
    en: If n is itself a square, it must be printed too. There are just enough tiles for that patio.
  starts-from-zero:
    find: "side = 1"
    replace: "side = 0"
    ru: В начале выведен лишний ноль. У самой маленькой площадки сторона равна 1.
    en: There is an extra zero at the start. The smallest patio has side 1.
  step-before-printing:
    find: "    print(side * side, end=\" \")\n    side += 1"
    replace: "    side += 1\n    print(side * side, end=\" \")"
    ru: Первый квадрат пропущен, а последний больше n. Программа проверяет одну сторону, а выводит квадрат уже следующей.
    en: The first square is missing and the last is greater than n. Your program tests one side but prints the square of the next.
seeds: {"numbers":"1","texts":[" "],"groups":{"secret":"e0 a1.6 a1.2 a2.5 a2.2 a2.8 a1.1 a1.12 a1.16 a3.4 a1.0 a4.8 a12.12 a8.21 a8.29 a3.26 a4.15 a8.13 a3.16 a6.5 a2.17 a3.40 e13 a12.9 a1.1+46 a3.4+8 a1.0+122 c104 a1000.13 c91 c120 c57 a1.7 c11 a40.25 a6.34 c28 a8.26 a1000.32 c135 c84 a12.18 a1000.26 a6.26 a8.21+20 a12.33 a1000.56 c74 a1000.1 c2 a8.47 e9 a40.3 c69 c49 e15 a1000.69 a40.33 a40.41 e12 a1000.6 a40.47 e6 a40.21 a1000.37 a1000.21 e8 a40.51 e5 a1000.47 a40.16 e14 a1000.62 e11 e2"}}
tests_sha256: "3a93bb4749b1a7fca8c2a5f06e300e0765b3e5e65b6a87ddfa7c88951721e133"
