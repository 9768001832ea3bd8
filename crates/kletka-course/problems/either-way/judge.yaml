number: 302
rating: 400
tags: [loops, conditions]
aliases: [Ряд чисел в обе стороны]
time_limit: 1
solution: solution.py
input: |
  a: -1000..1000
  b: -1000..1000
examples:
  - {input: "2\n5", output: "2 3 4 5"}
  - {input: "3\n-1", output: "3 2 1 0 -1"}
  - {input: "4\n4", output: "4"}
extra_tests:
  - "-1000\n1000"
  - "1000\n-1000"
mistakes:
  stops-early-going-down:
    find: "b - 1, -1"
    replace: "b + 1, -1"
    ru: По дороге вниз лифт не доезжает до этажа b. При счёте в обратную сторону граница цикла сдвигается тоже в обратную сторону.
    en: On the way down the lift stops short of floor b. When you count backwards, the loop's limit shifts the other way too.
  always-upwards:
    find: "range(a, b - 1, -1)"
    replace: "range(b, a + 1)"
    ru: Этажи верные, но при a > b они должны идти по убыванию. Поменять границы местами недостаточно.
    en: These are the right floors, but when a > b they must come in decreasing order. Swapping the ends is not enough.
  same-floor:
    find: "if a <= b:"
    replace: "if a == b:\n    print()\nelif a < b:"
    ru: Если a и b равны, программа ничего не выводит. А табло в этом случае показывает один этаж.
    en: When a and b are equal, your program prints nothing. The display still shows one floor.
seeds: {"texts":[" "," "],"groups":{"secret":"e0 a1.4 a2.7+61 a3.22 a1.7 a1.1 a3.34 a40.15 a6.10 a3.24 a2.2 a2.11 a1.3 a3.7 a12.37 a1.16 a2.19 a1.11 a1.11+91 a3.12 a8.31 a2.28 a4.27 a6.31 a3.29 a2.7 a2.20 a8.32 a2.13 a2.7+77 a6.24 a3.21 a6.19 a1.5 a1000.44 a6.22 a4.38 a40.6 a2.6 a8.37 e13 a3.6 a1000.44+116 a8.28 a12.8 a2.0 a1000.48 a3.14 a1.0 a6.8 a3.42 a6.23 a40.46 a1000.11 a1.2 a40.4 a3.29+133 a1000.53 a40.35 c27 a1000.2 e8 a6.28 c77 e12 e15 a40.5 e9 a12.24 e14 e11 e6 e5 a6.16 e2 e1"}}
tests_sha256: "eb7f7691f22ada9062b79c7c14c29abe340c3588c971ee583af9c6adb09dbd4f"
