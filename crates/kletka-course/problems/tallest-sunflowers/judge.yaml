number: 1101
rating: 900
tags: [sorting]
aliases: [Сортировка по убыванию]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  a[n]: 1..300
examples:
  - {input: "5\n120 95 210 120 180", output: "210 180 120 120 95"}
  - {input: "1\n7", output: "7"}
mistakes:
  ascending:
    find: "a[n - 1 - i]"
    replace: "a[i]"
    ru: "У вас первым идёт самый низкий подсолнух, а нужен самый высокий."
    en: "You start with the shortest sunflower, but the tallest must come first."
  as-text:
    find: "list(map(int, input().split()))"
    replace: "input().split()"
    ru: "Вы сортируете строки, и «95» оказывается больше, чем «210». Сначала превратите их в числа."
    en: "You sort strings, so \"95\" is greater than \"210\". Turn them into numbers first."
  equal-lost:
    find: "a.sort()"
    replace: "a = sorted(set(a))\nn = len(a)"
    ru: "Одинаковые числа пропали. Вывести нужно все подсолнухи, поэтому множество не подойдёт."
    en: "Equal numbers have vanished. Every sunflower must be printed, so a set will not do."
seeds: {"numbers":"0 100 2 1","texts":[" "],"groups":{"secret":"e0 a1.3 a1.0 a1.12 a2.5 c84 a1000.39 a40.22 c30 a1000.29 a1000.29+13 e2 a2.11 a2.10 a4.19 a4.19+12 a2.3 a4.4 a2.22 a2.23 c121 a2.14 a2.2 c103 a4.19+60 a3.11 a3.45 c57 c110 a40.27 a3.4 a3.12 a4.5 a3.9 a4.43 a3.9+85 a1000.4 a3.2 a3.21 a4.31 a4.8 c44 c50 c19 a40.27+110 c81 e3 a4.13+84 a4.13+100 a4.2 c38 a3.38 a3.23 a1000.22 a1000.22+31 a8.15 a6.35 a6.31 a6.35+10 e5 a8.46 a1000.10 a6.14 c53 e4 a8.2 a6.31+67 a12.25 a40.21 e10 e13 e11 e12 e14 e15 e8 e9 e6 e7"}}
tests_sha256: "c53ecb3b483e9144cda92efcd3d8330beb3c9631e2a1d3a45dd5b3a872082960"
