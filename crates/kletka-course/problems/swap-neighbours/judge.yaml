number: 707
rating: 700
tags: [arrays]
aliases: [Переставить соседние]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: -1000..1000
examples:
  - {input: "5\n8 3 6 1 9", output: "3 8 1 6 9"}
  - {input: "4\n-1 0 7 2", output: "0 -1 2 7"}
extra_tests:
  - like: |
      n: 999..999
      a[n]: -1000..1000
mistakes:
  every-step:
    find: "for k in range(n // 2):\n    i = 2 * k"
    replace: "for i in range(n - 1):"
    ru: "Первое число уезжает в самый конец. После обмена нужно перейти к следующей паре, то есть сдвинуться на два элемента."
    en: "The first number travels all the way to the end. After a swap, move on to the next pair, two elements along."
  overwritten:
    find: "a[i], a[i + 1] = a[i + 1], a[i]"
    replace: "a[i] = a[i + 1]\n    a[i + 1] = a[i]"
    ru: "Числа в паре становятся одинаковыми: первое стирается раньше, чем вы его скопировали."
    en: "Both numbers of a pair come out the same: the first is erased before you copy it."
  odd-one-lost:
    find: "print(*a)"
    replace: "print(*a[:n // 2 * 2])"
    ru: "При нечётном количестве пропадает последнее число. Пары у него нет, но вывести его нужно."
    en: "When the count is odd, the last number goes missing. It has no partner, but must still be printed."
seeds: {"numbers":"0 999 1 2","texts":[" "],"groups":{"secret":"e0 a1.9 a1.0 a2.32 a2.19+4 c1 a2.30 a2.11 a2.28 a12.17 a3.28 e2 a2.19+36 a3.29 a3.29+73 a8.45 a2.10 a2.19 c11 a2.15 a2.22 a2.15+69 e1 a2.13 c37 a2.20 a3.5 a4.41 a3.2 a3.26 a3.8 a3.8+14 a4.48 a4.36 a3.21 a3.4 a3.6+12 a4.31 a8.19 c70 a4.0 a6.17 a4.32 a3.6 a3.48 a3.25 a3.39 a3.42 a4.53 c68 a3.55 a4.14 a4.45 a4.30 a3.7 a4.20 a6.6 a8.1 a40.39 a6.40 c142 a6.22 e5 a6.39 a8.36 a6.14 e4 e3 a12.30 a1000.51 e13 e15 e14 e9 e8 e6 e12 e7 e11 e10"}}
tests_sha256: "bc9a0265ada3f5b195d51735c49886157f5bc79616da5ab140c65970afc09ef3"
