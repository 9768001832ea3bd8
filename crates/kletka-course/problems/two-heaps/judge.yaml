number: 1306
rating: 1350
tags: [brute-force, recursion]
aliases: [Куча камней, Две кучи, Apple division]
time_limit: 1
solution: solution.py
input: |
  n: 1..18
  w[n]: 1..10^9
examples:
  - {input: "5\n3 3 2 2 2", output: "0"}
  - {input: "3\n10 2 3", output: "5"}
  - {input: "1\n7", output: "7"}
extra_tests:
  - like: |
      n: 6..10
      w[n]: 10..99
mistakes:
  greedy:
    find: "print(best(1, w[0]))"
    replace: "d = 0\nfor x in sorted(w, reverse=True):\n    d = abs(d - x)\nprint(d)"
    ru: "Класть очередной камень в более лёгкую кучу — не всегда лучший выбор. Попробуйте веса 3, 3, 2, 2, 2."
    en: "Putting each stone on the lighter heap is not always best. Try the weights 3, 3, 2, 2, 2."
  no-modulus:
    find: "abs(difference)"
    replace: "difference"
    ru: "Разность бывает отрицательной, а наименьшим должен быть её модуль."
    en: "The difference can be negative, and it is its absolute value that must be least."
  one-cut:
    find: "print(best(1, w[0]))"
    replace: "print(min(abs(sum(w) - 2 * sum(w[:i])) for i in range(n)))"
    ru: "В одну кучу можно класть любые камни, а не только идущие подряд."
    en: "A heap may take any stones, not just consecutive ones."
seeds: {"numbers":"0 18 1","groups":{"secret":"e0 a1.0 c145 c42 a2.11 a3.41 a2.12 a2.2 a2.21 c97 a3.40 a3.4 a3.2 a6.4 a4.31 a3.22 a4.36 a3.53 e3 a6.6 a4.9 a8.27 a4.24+54 c60 a4.44 c60+126 a1000.41 a3.20 a6.35 a6.24 e2 a6.36 c31 c91 a8.8+103 a8.8+135 a8.8+39 a8.15 c13 a8.39 a8.12 a1000.14 a12.26 a3.20+34 a8.50 a1000.0 a12.25 a12.0 a40.20 c125 a12.1 a12.31 a1000.47+13 a1000.47+77 c125+5 e5 a1000.21 a1000.63 e10 a1000.51 a1000.61 e4 a40.37 a40.3 a40.11+20 a1000.68 a1000.2 e11 e13 a40.16 e14 a1000.3 a1000.3+91 e9 e15 e6 e8 e12 e7"}}
tests_sha256: "7f76a4c462ef09d3d1020b8bedce793c287b1327ae5736cb4005e24f7639bbab"
