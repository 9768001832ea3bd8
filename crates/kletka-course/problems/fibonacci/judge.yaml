number: 413
rating: 640
tags: [loops, arithmetic]
aliases: [Числа Фибоначчи]
time_limit: 1
solution: solution.py
input: |
  n: 0..90
examples:
  - {input: "6", output: "8"}
  - {input: "10", output: "55"}
  - {input: "0", output: "0"}
extra_tests:
  - "1"
  - "2"
  - "47"
mistakes:
  old-value-lost:
    find: "    c = a + b\n    a = b\n    b = c"
    replace: "    a = b\n    b = a + b"
    ru: Получаются степени двойки. Одно из двух чисел затирается раньше, чем попадает в сумму.
    en: You are getting powers of two. One of the two numbers is overwritten before it gets into the sum.
  one-too-far:
    find: "print(a)"
    replace: "print(b)"
    ru: Выведено следующее число Фибоначчи. Нумерация начинается с нуля, и при n = 2 ответ равен 1.
    en: You print the next Fibonacci number. The numbering starts at zero, and for n = 2 the answer is 1.
  zero-forgotten:
    find: "k = 0\nwhile k < n:\n    c = a + b\n    a = b\n    b = c\n    k += 1\nprint(a)"
    replace: "for i in range(2, n + 1):\n    c = a + b\n    a = b\n    b = c\nprint(b)"
    ru: При n = 0 ответ равен 0. Проверьте, что выводит программа, когда цикл не делает ни одного шага.
    en: For n = 0 the answer is 0. Check what your program prints when the loop takes no steps.
  short-integer:
    in: solution.pas
    find: "int64"
    replace: "longint"
    ru: Начиная с n = 47 ответ не помещается в 32-битный тип. Нужен int64 в Паскале или long long в C++.
    en: From n = 47 the answer does not fit a 32-bit type. Use int64 in Pascal or long long in C++.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.1 a1.2 e9 a1.7 a2.21 e15 a1.16 a3.4 a1.0 a6.26 a8.29 a3.48 a1000.49 a6.8 a2.26 a3.31 a4.15 a3.23 a8.33 a6.30 a3.38 a3.38+36 e12 a3.56 a3.40 a8.0 a1000.28 e6 a40.31 a40.11 a4.22 a1000.43 a40.46 a6.33 a6.51 a1000.5 a8.44 a6.43 a1000.68 a3.11 a3.11+83 a12.24 a40.40 a6.2 a40.13 a1000.31 a1000.21 a40.28 a1000.40 e8 a6.34 a8.15 a3.53 e14 e5 a40.16 a1000.34 a2.1 a1000.62 a1000.62+12 a8.47 a1000.10+6 a1000.10+134 a3.33 a1000.72 a3.30 a40.0 a1000.12 a8.47+73 a1000.51 a40.27 e11 e2"}}
tests_sha256: "d2446a7edf7a0796e3fa3045838aa52e1a19ae89c5eeb5f175238090c6a64191"
