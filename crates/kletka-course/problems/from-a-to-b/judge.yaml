number: 301
rating: 350
tags: [loops]
aliases: [Числа от A до B, Ряд чисел]
time_limit: 1
solution: solution.py
input: |
  a: -1000..1000
  b: a..1000
examples:
  - {input: "3\n7", output: "3 4 5 6 7"}
  - {input: "-2\n1", output: "-2 -1 0 1"}
  - {input: "5\n5", output: "5"}
extra_tests:
  - "-1000\n1000"
mistakes:
  no-last-number:
    find: "b + 1"
    replace: "b"
    ru: Не хватает последнего числа. Число b тоже нужно вывести, поэтому проверьте, где останавливается цикл.
    en: The last number is missing. You must print b as well, so check where your loop stops.
  no-spaces:
    in: solution.pas
    find: "write(i, ' ')"
    replace: "write(i)"
    ru: Числа слиплись в одно. После каждого числа выводите пробел или перевод строки.
    en: The numbers have run together. Print a space or a line break after each one.
  starts-from-one:
    find: "range(a,"
    replace: "range(1,"
    ru: Ряд начинается с единицы, а должен начинаться с числа a.
    en: Your row starts at 1, but it must start at a.
seeds: {"texts":[" "],"groups":{"secret":"e0 a1.4 a3.50 a3.22 a6.48 a3.14 a1.1 a2.4 a4.1 a3.1 a6.26 a3.15 a1.3 a4.21 a1.18 a4.18 a8.43 a6.45 a8.12 a8.8 a2.19 a1.11 a1.11+23 a3.12 a2.16 a2.28 a2.29 a4.27 a12.32 a6.31 a1.2 a6.42 a3.24 a12.10 a1.5 a6.38 a8.51 a3.44 a2.6 e13 a3.6 a4.44 a4.44+107 a3.44+150 a4.28 a6.46 a12.8 a6.14 a8.22 a40.4 a1.0 a6.8 a40.21 a1000.11 a1.4+148 a4.54 a6.41 a3.30 e8 c43 a40.16 c53 a40.56 e12 c66 e15 e9 a40.8 e14 e11 e6 e5 a12.28 e2 a1000.27 e1"}}
tests_sha256: "1b792e14c781633b4abe5bc1fc8d2dd7b913f1de02ea899d98c39b50707280ac"
