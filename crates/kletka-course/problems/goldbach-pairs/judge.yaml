number: 1007
rating: 1200
tags: [number-theory, arrays]
aliases: [Решето Эратосфена, Гипотеза Гольдбаха, Sieve of Eratosthenes]
time_limit: 1
solution: solution.py
input: |
  n: 2..300000
examples:
  - {input: "10", output: "2"}
  - {input: "9", output: "1"}
  - {input: "11", output: "0"}
extra_tests:
  - "2"
  - "3"
  - "4"
  - "5"
  - "6"
  - "27"
  - "51"
  - "123"
  - "270270"
  - "299986"
  - "299211"
  - "299214"
  - "299995"
mistakes:
  both-orders:
    find: "n // 2 + 1"
    replace: "n - 1"
    ru: "Суммы 3 + 7 и 7 + 3 — один и тот же способ, а у вас они считаются отдельно."
    en: "The sums 3 + 7 and 7 + 3 are the same way, but you count them separately."
  equal-primes-lost:
    find: "n // 2 + 1"
    replace: "(n + 1) // 2"
    ru: "Слагаемые могут быть равны, как в 5 + 5. Цикл не доходит до половины числа."
    en: "The two primes may be equal, as in 5 + 5. Your loop stops short of half the number."
  one-is-prime:
    find: "range(2, n //"
    replace: "range(1, n //"
    ru: "В одну из сумм попала единица. Решето её не вычёркивает, но она не простая."
    en: "One of your sums uses 1. The sieve does not cross it out, but it is not prime."
seeds: {"numbers":"0 300000 2 1","groups":{"secret":"e0 a1.6 a1.2 a1.18 a2.8 a1.16 a3.4 a1.0 a4.8 a8.20 a6.8 e13 a8.33 a3.38 a1000.30 a3.11 a40.39 a12.10 a3.33 a4.26 a40.45+26 a40.45 a40.45+106 c25 c1 a6.51+55 a1000.40 c51 c135 a12.18 a40.3+111 a6.26 c102 a1000.59 c137 a1000.26 a12.6 a8.18 e9 a3.26+75 c89 c123 c102+126 c98 c50 e15 a40.18 a6.39 a1.0+80 e12 a40.50 e6 c80+35 c80+19 a1000.16+141 a1000.5 a40.43 a40.40 a1000.2 a1000.37+9 a1000.37+41 e8 a1000.22 c34 a40.23 e5 a40.16 e14 a1000.50 a1000.66 a1000.12 c79 a40.27 e11 e2"}}
tests_sha256: "df97c94fab3fbda1621753ff5670b7531b58cbe225784331cb4b8b0e60230bdd"
