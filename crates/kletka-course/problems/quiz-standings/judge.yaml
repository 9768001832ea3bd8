number: 1103
rating: 1000
tags: [sorting]
aliases: [Результаты олимпиады, Сортировка по двум ключам]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  a[n]: 0..100
examples:
  - {input: "5\n40 75 40 90 75", output: "4 2 5 1 3"}
  - {input: "3\n0 0 0", output: "1 2 3"}
extra_tests:
  - like: |
      n: 50..100
      a[n]: 0..3
mistakes:
  ties-reversed:
    find: "teams.sort()"
    replace: "teams.sort(key=lambda t: (t[0], -t[1]))"
    ru: "При равных баллах у вас выше команда с большим номером. По убыванию должны идти только баллы."
    en: "With equal scores you put the greater number first. Only the scores should go downwards."
  worst-first:
    find: "-a[i]"
    replace: "a[i]"
    ru: "Таблица начинается с самого слабого результата, а нужен самый сильный."
    en: "Your table starts with the lowest score, but the highest must come first."
  first-match:
    find: "print(number,"
    replace: "print(a.index(-key) + 1,"
    ru: "Вы ищете команду по баллам и при ничьей каждый раз находите одну и ту же. Сортируйте баллы вместе с номерами."
    en: "You look a team up by its score, and in a tie find the same one each time. Sort the scores together with the numbers."
seeds: {"numbers":"0 100 2 1","texts":[" "],"groups":{"secret":"e0 a1.0 a1.12 a2.5 c84 a40.22 a40.56+26 a1000.29 a1000.39 e2 a2.13 a3.41 a2.3 a2.25 a40.28 a2.2 c31 c97 a1000.57 a1000.57+104 a3.40 a3.9 a3.39 a3.4 a3.9+83 a3.2 a3.2+129 c118 a3.2+49 c91 a2.20 c91+60 a3.20 a4.15 c68 a8.17 c32 a3.31 a3.42 e3 c106+157 c106 a4.9 a4.2 a4.2+23 e5 a12.14+27 a12.14 a6.5 a4.35 a6.23 c136 a4.14 a3.4+86 a1000.64 a6.29 c101 a8.5 c10 a6.33 a8.26 e4 a1000.49+143 a12.21 a12.6 a40.32 a40.37 a1000.44 e10 e13 e11 a1000.54 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "8a4f516c295b914fa6d2ea492c103e681ac68cf646c87f64999cc1480ae1ed7d"
