number: 709
rating: 750
tags: [arrays]
aliases: [Разворот части массива]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: 1..1000
  l: 1..n, r: l..n
examples:
  - {input: "7\n1 2 6 5 4 3 7\n3 6", output: "1 2 3 4 5 6 7"}
  - {input: "3\n10 30 20\n1 3", output: "20 30 10"}
  - {input: "2\n5 8\n2 2", output: "5 8"}
extra_tests:
  - like: |
      n: 1000..1000
      a[n]: 1..1000
      l: 1..2, r: 999..1000
mistakes:
  flipped-twice:
    find: "i < j"
    replace: "i < r"
    ru: "Порядок не изменился. Если пройти весь отрезок, каждая пара поменяется дважды: остановитесь на середине."
    en: "The order is unchanged. Going over the whole stretch swaps each pair twice, so stop in the middle."
  ends-only:
    find: "while i < j"
    replace: "if i < j"
    ru: "Вы меняете местами только две крайние книги. Книги между ними тоже идут в обратном порядке."
    en: "You swap only the two end books. Those between them are reversed too."
  left-end-stays:
    find: "i = l - 1"
    replace: "i = l"
    ru: "Книга на месте l осталась нетронутой. Места считаются с единицы, а индексы — с нуля."
    en: "The book in place l is left out. Places are counted from 1, but indices from 0."
  overwritten:
    find: "a[i], a[j] = a[j], a[i]"
    replace: "a[i] = a[j]\n    a[j] = a[i]"
    ru: "Отрезок получается симметричным: его левая половина стирается. Нужен настоящий обмен."
    en: "The stretch comes out symmetrical, because its left half is erased. You need a real swap."
seeds: {"numbers":"0 999 1","texts":[" "],"groups":{"secret":"e0 a1.0 c90 a1000.29 a2.1 a1.7 a2.11 a4.46 a2.31 a3.41 a2.10 a3.50 a2.3+116 a4.19 a3.50+14 a2.3 a2.11+33 a8.23 e2 a2.17 a2.2 a3.11 a3.50+46 a1000.52 a1000.17 a3.4 c3+79 c3 a3.9 a3.4+147 a3.49 a3.49+69 c129 a3.2+28 a3.2 a4.56 a3.21 a6.15 a4.8 a3.43 c69 a3.26 e3 a4.13 a6.19 a4.11 a4.23 a4.2 a40.1 c56 c47 a6.23 c106 c65 c63 e5 c9 a6.49 c147 a40.23 a8.14 e4 a6.34 a8.36 a12.11 a8.20 a40.37 a1000.45 a1000.9 e10 e13 e11 e15 e14 e8 e9 e6 e12 e7"}}
tests_sha256: "d415d3efbce3d18755500610a4935166a965adfdb51040f5d7e91df1f0a3561b"
