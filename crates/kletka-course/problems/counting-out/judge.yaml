number: 716
rating: 950
tags: [arrays, simulation]
aliases: [Задача Иосифа Флавия, Josephus problem]
time_limit: 1
solution: solution.py
input: |
  n: 1..100, k: 1..100
examples:
  - {input: "5 3", output: "3 1 5 2 4"}
  - {input: "4 1", output: "1 2 3 4"}
  - {input: "3 5", output: "2 3 1"}
extra_tests:
  - "100 100"
  - "100 99"
  - "99 100"
  - "100 2"
  - "41 3"
mistakes:
  counts-the-gone:
    find: "words += playing[i]"
    replace: "words += 1"
    ru: "Слова считалки достаются и тем, кто уже вышел. Их места нужно пропускать."
    en: "Your rhyme also counts those who have left. Their places must be skipped."
  starts-at-second:
    find: "i = n - 1"
    replace: "i = 0"
    ru: "Счёт у вас начинается со второго игрока. Первое слово должно достаться первому."
    en: "Your count starts at the second player. The first word belongs to the first."
  restarts:
    find: "    words = 0"
    replace: "    words = 0\n    i = n - 1"
    ru: "Вы каждый раз начинаете считать с начала круга. Нужно продолжать со следующего за вышедшим."
    en: "You start from the top of the circle every time. Carry on from the player after the one who left."
  last-stays:
    find: "range(n)"
    replace: "range(n - 1)"
    ru: "Не хватает последнего игрока: он тоже выходит из круга."
    en: "The last player is missing: they leave the circle too."
seeds: {"numbers":"0 99 1","texts":[" "],"groups":{"secret":"e0 e13 a2.29 a1.8 a2.3 a1.1 a1.14 a2.4 a3.2 a2.34 a6.10 a2.14 a6.48 a3.20 a4.34 a1.18 a1.3 a1.3+1 a1.2 a1.2+32 a8.48 a8.53 a2.8 a3.5 a1.16 a6.0 a40.55+125 a40.4 a1000.71 a1000.75+9 a1.0 a12.31 a3.46 a3.14 c45 a40.55+77 a6.20+27 c107 a6.20 a4.52 a12.0+56 a12.0 a12.0+24 a40.55+109 a1000.11 a1000.75+89 a1000.75 a1000.55+26 a1000.55 e6 a12.19+111 e9 a4.9 e15 a6.25 a1000.14 a1.16+23 a3.7 a12.22 a4.25 a8.21 a12.1 a1.1+99 a1000.75+73 e12 a40.46 a1000.40 e8 e5 a40.51 a40.27 c12 e14 e11 e2"}}
tests_sha256: "2bf1ce8a49b279a891c4ecc1cf3d3e2be91389b6853a767999bce0d6dc73f6b6"
