number: 701
rating: 550
tags: [arrays]
aliases: [Чётные элементы]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: -1000..1000
examples:
  - {input: "6\n7 4 10 3 8 5", output: "4 10 8"}
  - {input: "5\n-6 -3 0 2 2", output: "-6 0 2 2"}
extra_tests:
  - "3\n1 -3 5"
  - like: |
      n: 900..1000
      a[n]: -2..2
mistakes:
  even-indices:
    find: "a[i] % 2"
    replace: "i % 2"
    ru: "Вы выводите элементы через один. Чётным должно быть само число, а не его индекс."
    en: "You print every other element. It is the number that must be even, not its index."
  prints-indices:
    find: "print(a[i],"
    replace: "print(i,"
    ru: "Элементы выбраны верно, но выводятся их индексы. Нужны сами числа."
    en: "You pick the right elements but print their indices. Print the numbers themselves."
  last-skipped:
    find: "range(n)"
    replace: "range(n - 1)"
    ru: "Последний элемент остался непроверенным. Посмотрите, где заканчивается цикл."
    en: "The last element is never checked. Look at where your loop ends."
  negative-odd:
    in: solution.pas
    find: "a[i] mod 2 = 0"
    replace: "a[i] mod 2 <> 1"
    ru: "В ответ попадают отрицательные нечётные числа: в Паскале и C++ их остаток равен −1. Сравнивайте остаток с нулём."
    en: "Negative odd numbers slip through: in Pascal and C++ their remainder is −1. Compare the remainder with zero."
seeds: {"numbers":"0 999 1 2","texts":[" "],"groups":{"secret":"e0 a1.3 c24 a1.0 a1.8 a2.32 a12.17+36 a12.17 a2.37 e2 a3.37 a2.19 a12.17+116 a2.2 e1 c37 a12.17+20 a3.5+26 a3.5 a2.21 a4.3 a3.26 a3.8 a3.4 a3.4+32 a3.26+21 c86 a3.5+90 a4.13 a6.17 a4.2 a3.35 a3.42 a4.13+151 a4.3+86 a2.2+11 a4.8 a4.9 a8.15 a3.42+67 c26 a3.20 a3.20+61 a6.40 a6.40+1 a3.20+125 a1000.22 e5 a40.47 c59 c125 c94 a6.39 a6.39+24 a6.11 a1000.46 a1000.10 a6.14 a8.12 a8.12+73 e4 e3 a6.34 a12.4 a12.4+146 a8.44 a40.34 a40.21 a1000.38 e13 a1000.54 e15 e14 e9 e8 e6 e12 e7 e11 e10"}}
tests_sha256: "f30ae2cb6a5602cb4d528aee670df2bef9e11d06697770d9817cbf6216ae8714"
