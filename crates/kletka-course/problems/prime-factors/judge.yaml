number: 1004
rating: 1000
tags: [number-theory]
aliases: [Разложение на простые множители, Factorisation]
time_limit: 1
solution: solution.py
input: |
  n: 2..10^10
examples:
  - {input: "60", output: "2 2 3 5"}
  - {input: "17", output: "17"}
  - {input: "98", output: "2 7 7"}
extra_tests:
  - "8589934592"
  - "3486784401"
  - "9999999967"
  - "9998200081"
  - "9998000099"
  - "9999999874"
  - "6469693230"
  - "4"
  - "4294967297"
mistakes:
  last-factor-lost:
    find: "if n > 1:\n    print(n, end=\" \")\n"
    replace: ""
    ru: "Пропадает самый большой множитель. Посмотрите, что остаётся от числа после цикла."
    en: "The largest factor goes missing. Look at what is left of the number after the loop."
  divides-once:
    find: "while n % d"
    replace: "if n % d"
    ru: "Один простой множитель может входить в число несколько раз. Делите, пока делится."
    en: "One prime may go into the number several times. Keep dividing for as long as you can."
  prints-one:
    find: "if n > 1:\n    print"
    replace: "print"
    ru: "В конце появляется лишняя единица. Остаток числа нужно выводить, только если он больше 1."
    en: "An extra 1 appears at the end. Print what is left only if it is greater than 1."
  square-left:
    find: "d * d <= n"
    replace: "d * d < n"
    ru: "Последним множителем оказывается квадрат простого числа, например 49. Проверьте условие цикла."
    en: "Your last factor turns out to be the square of a prime, such as 49. Check the condition of the loop."
seeds: {"numbers":"2 0 1","texts":[" "],"groups":{"secret":"e0 a1.6 a2.2 a2.8 a1.12 a1.0 a4.8 a1.1 a8.21 a3.23 a6.30 a6.29 a3.40 c18 a3.53 c147 a1.1+21 a3.18 a6.16 a40.25 a40.10 a1000.40 a1000.32 a40.28 a1000.67 e13 a12.26 c91 c104 c35 a4.39 a8.7 a1.7 c84 c5+62 c5 a1000.26 c95 c5+126 c124 a1000.1 c27 a1000.59 c69 c49 e9 a40.5+19 a40.5 a40.5+83 e15 a40.18 c9 a40.44 e12 a40.47 e6 c131+141 c131 c131+109 a1000.33 a1000.33+76 a40.12 a1000.37 e8 a1000.14 a40.51 e5 e14 a1000.50 c143+7 c143 a1000.12+79 a1000.12 e11 e2"}}
tests_sha256: "331ce67beca3a0a97a60a9d49bec0eebfb9c9a75c6bc21334bc6deaa19055d7a"
