number: 310
rating: 600
tags: [sequences, loops, simulation]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: d: -1000..1000
examples:
  - {input: "6\n200\n-300\n400\n100\n-200\n200", output: "400 4"}
  - {input: "2\n-50\n20", output: "0 0"}
extra_tests:
  - "3\n-5\n5\n0"
  - like: |
      n: 900..1000
      repeat n: d: -1..1
mistakes:
  last-of-equals:
    find: "height > best"
    replace: "height >= best"
    ru: Если наибольшая высота встречалась несколько раз, нужен самый ранний день. Повторить рекорд — ещё не значит побить его.
    en: If the greatest height is reached more than once, the earliest day is wanted. Equalling a record does not beat it.
  start-forgotten:
    find: "best = 0"
    replace: "best = -1000000000"
    ru: Начальный лагерь тоже считается. Если выше него туристы не ночевали, ответ — высота 0 и день 0.
    en: The starting camp counts too. If no camp is higher, the answer is height 0 and day 0.
  biggest-climb:
    find: "height += change"
    replace: "height = change"
    ru: Найден самый большой подъём за день, а не самый высокий лагерь. Во входных данных записаны изменения высоты.
    en: You have found the biggest climb in a day, not the highest camp. The input gives changes in height.
  days-from-zero:
    find: "range(1, n + 1)"
    replace: "range(n)"
    ru: Номер дня на единицу меньше нужного. Дни пути нумеруются с 1, а день 0 — это начальный лагерь.
    en: Your day is one too small. Days of walking are numbered from 1, and day 0 is the starting camp.
seeds: {"numbers":"0 1","texts":[" "],"groups":{"secret":"e0 a1.9 a1.3 a1.3+83 a2.34 c133 a1.0 c36 c90 a3.52 c84 a40.49 a2.30 a2.11 a1000.33 e2 a2.17 a2.2 e1 a4.36 c81 a3.34 c31 a3.8 a4.48 a3.21 a4.33 a8.17 a4.14+64 a4.14 c35 a6.36 c29 c29+95 c29+143 c29+31 c29+47 c5 a4.20 c29+111 a12.35 e5 c113+7 c113 c113+23 a8.12+61 a8.12 a6.25 e4 a8.14 a8.12+125 a1000.50 a8.12+157 a40.41 e3 a8.32 a12.20 a1000.24 a12.6 a1000.35+59 a1000.35 a1000.53+70 a1000.53+22 a1000.53 a1000.11+145 a1000.11+113 a1000.11 a1000.11+1 e13 a1000.35+11 a1000.53+86 e15 e14 e9 e8 e6 e12 e7 e11 e10"}}
tests_sha256: "18331983a02bcf6a37247378f9ed661ec338b653df537dc9cc77ad5ab1eb80a6"
