number: 708
rating: 720
tags: [arrays]
aliases: [Переставить минимум и максимум]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: -1000..1000 distinct
examples:
  - {input: "5\n4 9 6 2 7", output: "4 2 6 9 7"}
  - {input: "3\n-8 -5 -1", output: "-1 -5 -8"}
  - {input: "1\n5", output: "5"}
extra_tests:
  - like: |
      n: 5..20
      a[n]: -1000..-1 distinct
  - like: |
      n: 5..20
      a[n]: 1..1000 distinct
  - "3\n999 1000 998"
  - "3\n-999 -1000 -998"
mistakes:
  overwritten:
    find: "a[low], a[high] = a[high], a[low]"
    replace: "a[low] = a[high]\na[high] = a[low]"
    ru: "Наибольшее число теперь встречается дважды, а наименьшее пропало. Сохраните его, прежде чем затирать."
    en: "The greatest number now appears twice and the least has gone. Save it before you overwrite it."
  swaps-variables:
    find: "a[low], a[high] = a[high], a[low]"
    replace: "low, high = high, low"
    ru: "Массив не изменился. Похоже, вы обменяли свои переменные, а не элементы массива."
    en: "The array has not changed. You seem to have swapped your own variables rather than its elements."
  max-from-zero:
    find: "a[i] > a[high]"
    replace: "a[i] > max(0, a[high])"
    ru: "Если положительных чисел нет, наибольшее находится неверно. Начинайте поиск с первого элемента, а не с нуля."
    en: "With no positive numbers you find the wrong maximum. Start the search from the first element, not from zero."
seeds: {"numbers":"0 999 1","texts":[" "],"groups":{"secret":"e0 a1.9 a1.0 a1.2 a3.32 a2.11 a2.28 a3.51 a2.35 a2.12 e2 a3.44 a2.13 a4.46 a2.10 a2.3 a2.19 a2.15 a2.22 a2.10+78 a2.2 e1 a2.16 a2.25 a1000.17 a3.5 a3.2 a2.20 a1000.52 a3.26 a4.5 a3.10 a4.48 a3.21 a4.41 a3.34 a4.10 a2.17 a3.49 a3.6 a3.25 a3.12 a3.8 a4.32 a3.48 a3.39 a3.4 a3.42 a4.21 a4.14 a4.24 a6.6 a4.7 a3.55 a4.23 a6.19 a3.20 a4.45 a4.20 e5 a6.22 a8.1 e4 a8.28 e3 a40.30 a40.52 a40.11 a40.36 a1000.63 e13 e7 e15 e9 e11 e12 e14 e8 e10 e6"}}
tests_sha256: "b3d9981827cd12a389c922ae1db7a0911f78e836fc4e68b062317fd6bd8f446f"
