number: 710
rating: 780
tags: [arrays]
aliases: [Циклический сдвиг]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000, k: 0..10^9
  a[n]: 1..1000
examples:
  - {input: "5 2\n10 20 30 40 50", output: "40 50 10 20 30"}
  - {input: "3 7\n4 9 6", output: "6 4 9"}
  - {input: "2 0\n1 2", output: "1 2"}
extra_tests:
  - like: |
      n: 990..1000, k: 999999000..10^9
      a[n]: 1..1000
  - "4 4\n1 2 3 4"
  - "4 1000000000\n1 2 3 4"
  - "7 1000000000\n1 2 3 4 5 6 7"
mistakes:
  wrong-way:
    find: "b[(i + k) % n] = a[i]"
    replace: "b[i] = a[(i + k) % n]"
    ru: "Лента у вас едет в обратную сторону. Тарелка с первого места должна попасть на второе."
    en: "Your belt runs backwards. The plate in the first place should move to the second."
  same-array:
    find: "b = [0] * n"
    replace: "b = a"
    ru: "Тарелки затирают друг друга: вы пишете в тот же массив, из которого читаете. В Python запись b = a копии не создаёт."
    en: "The plates overwrite one another, as you write into the array that you are reading. In Python, b = a does not make a copy."
  no-full-turns:
    find: "b = [0] * n\nfor i in range(n):\n    b[(i + k) % n] = a[i]"
    replace: "b = a[-k:] + a[:-k]"
    ru: "Когда k больше n, лента у вас стоит на месте. Сначала отбросьте полные обороты."
    en: "When k is greater than n, your belt stands still. Take away the full turns first."
seeds: {"numbers":"0 999 1","texts":[" "],"groups":{"secret":"e0 a1.8 a2.29 a1.0+26 a1.0 a3.52 a4.49 a2.32 a3.3 a2.3+19 a2.3 a8.10 a2.11 a2.3+51 a2.19 a2.26 a3.44 a3.15 a2.8 c67 a2.2 a2.2+27 a3.8 a3.2 a4.56 a1000.70 c102 a3.48 c99 a3.4+113 c3 a3.4+81 a3.4 c129 a3.4+33 a4.36 e3 a4.13+137 a4.13 a4.23 a4.2 a4.39 a3.4+1 a1.0+154 c70 a6.35 a8.17 a6.40 c37 a3.23 c86 c112 a4.22 a4.22+24 c1 a3.7 e2 c50 a8.43 c10 c29 a8.40 a8.33 c65 e5 e4 a12.10 a40.35 e10 e13 a1000.36 e11 e15 e14 e8 e9 e6 e12 e7"}}
tests_sha256: "4cac76c535538cacf51e9c8eca00b8978db42a0c4374bdcd83c6ec61a12b9980"
