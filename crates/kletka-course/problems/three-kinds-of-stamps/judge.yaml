number: 1301
rating: 1100
tags: [brute-force]
aliases: [Размен тремя монетами]
time_limit: 1
solution: solution.py
input: |
  s: 1..1000
  a: 1..1000, b: 1..1000, c: 1..1000
  where a != b and b != c and a != c
examples:
  - {input: "10\n2 3 5", output: "4"}
  - {input: "7\n4 6 2", output: "0"}
extra_tests:
  - "1000\n1 2 3"
  - "1000\n3 2 1"
  - "997\n2 1 5"
  - "12\n12 6 4"
  - like: |
      s: 100..1000
      a: 1..5, b: 6..10, c: 11..20
mistakes:
  first-alone-lost:
    find: "range(s // a + 1)"
    replace: "range(s // a)"
    ru: "Вы не пробуете наибольшее возможное число марок одного вида. Проверьте границы циклов."
    en: "You never try the greatest possible number of stamps of one kind. Check the limits of your loops."
  negative-rest:
    find: "(s - a * x) // b"
    replace: "s // b"
    ru: "Первые два вида марок уже стоят больше нужного, а вы засчитываете вариант. Остаток не должен быть отрицательным."
    en: "The first two kinds already cost too much, yet you count the choice. The rest must not be negative."
  every-kind-used:
    find: "range(s // a + 1)"
    replace: "range(1, s // a + 1)"
    ru: "Марки какого-то вида можно не брать совсем: перебор начинается с нуля."
    en: "A kind of stamp may be left out altogether: the search starts from zero."
seeds: {"numbers":"0 1","groups":{"secret":"a4.47 a4.27 a8.49 a2.12 e0 a2.20 a2.20+12 a3.8 a6.41 a2.4 a3.34 a3.2 c2 c8 a2.20+76 a8.53 a6.44+132 a6.44 e3 e10 a4.11 a3.45 e1 a1.0 a1.0+48 a8.4 a1000.55 a2.20+108 c100 a4.55 a8.3 c115 a8.29 a2.7 a40.33 e13 a1.2 a1.1 a4.0 c123 a4.19 c99 c144 a4.52 c73 a3.42 c69 c49 c19 a1000.29 a3.11 c46 a8.3+5 c85 c68 a1000.10 a12.33 a12.21+27 c2+105 a12.21 a1000.11 e15 e9 e6 a8.15 e5 e11 a1000.41 a3.11+45 a40.25 e12 a40.54 a40.21 a1000.60 e8 e14 a8.25 e7 e2 e4"}}
tests_sha256: "45e446cb2f4b85a6a705f98c9db1348fe1d9bf553d86fee64067722b852b8b37"
