number: 103
rating: 150
tags: [arithmetic]
aliases: [Спички]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^6
examples:
  - {input: "1", output: "4"}
  - {input: "3", output: "10"}
mistakes:
  separate-squares:
    find: "3 * n + 1"
    replace: "4 * n"
    ru: "Столько спичек ушло бы на отдельные квадраты. У соседних квадратов одна спичка общая, и вы считаете её дважды."
    en: "That many matches would make separate squares. Neighbouring squares share a match, and you count it twice."
  open-end:
    find: "3 * n + 1"
    replace: "3 * n"
    ru: "Одной спички не хватает. Проверьте формулу на цепочке из одного квадрата."
    en: "You are one match short. Try your formula on a chain of one square."
  first-square-twice:
    find: "3 * n + 1"
    replace: "4 + 3 * n"
    ru: "Получилась цепочка на один квадрат длиннее. Если первый квадрат посчитан отдельно, сколько остаётся достроить?"
    en: "Your chain is one square too long. If the first square is counted separately, how many are left to add?"
seeds: {"numbers":"3 1","groups":{"secret":"e0 a1.2 a2.5 a1.0 a8.29 a40.2 a3.23 a3.38 a6.29 a3.56 e13 a40.46 a3.11 a4.35 a12.10 c115 a6.9 c91 c25 a1000.25 a1.7 a1000.0 a6.51 a40.22 a1000.32 c135 a12.18 a12.33 c7 a8.50 c74 a8.18 a1000.59 c51 c89 c85+81 c85+49 c44+40 c44+24 c44+72 e9 c112 c98+138 c98+10 e15 a1000.41+54 c49 a1000.41+6 a1000.41 c44+152 a1000.71+29 a40.41 e12 a40.50 e6 a1000.3 a1000.33 a1000.54 a40.21 a1000.21 e8 a1000.66+132 e5 a40.16+89 a40.16 e14 a1000.66+116 a1000.66 a40.30 a40.0+16 a40.0 a1000.72 a40.50+108 e11 e2"}}
tests_sha256: "88260589d2b82bedabbb1898254589a67efec5d23b4092dd54e730fb50daf45b"
