number: 712
rating: 820
tags: [arrays]
aliases: [Обратная перестановка]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  p[n]: permutation
examples:
  - {input: "4\n3 1 4 2", output: "2 4 1 3"}
  - {input: "3\n2 1 3", output: "2 1 3"}
mistakes:
  same-direction:
    find: "giver[a[i] - 1] = i + 1"
    replace: "giver[i] = a[i]"
    ru: "Вы выводите, кому дарит каждый ученик. А нужно, от кого он получает подарок."
    en: "You print whom each pupil gives to. The question is whom they receive from."
  from-zero:
    find: "= i + 1"
    replace: "= i"
    ru: "Все номера на единицу меньше нужных: вы записываете индекс дарителя, а не его номер."
    en: "Every number is one too small: you store the giver's index rather than their number."
  two-steps-on:
    find: "giver[a[i] - 1] = i + 1"
    replace: "giver[i] = a[a[i] - 1]"
    ru: "Вы делаете два шага по стрелкам вперёд, а нужен один шаг назад."
    en: "You follow the arrows two steps forwards, when one step backwards is needed."
  same-array:
    find: "[0] * n"
    replace: "a"
    ru: "Ответы затирают ещё не прочитанные элементы. Заведите для них отдельный массив."
    en: "Your answers overwrite elements that you have not read yet. Give them an array of their own."
seeds: {"numbers":"0 999 1","texts":[" "],"groups":{"secret":"e0 a2.3 a2.2 e5 a3.9 a3.2 a3.5 a3.22 a3.4 a4.9 a4.42 e4 a4.21 a4.9+7 a6.21 a6.12 a4.53 e3 a6.29 a4.2 a6.53 a6.35 c29 a6.46 a40.23 a12.8 a40.53 a1000.10+27 a6.30 c71 c130 a6.2 a6.22 a6.37 a40.51 a6.13 a6.13+31 c137 a6.8 a1000.58 a8.31 a8.21 a8.2 a8.54 a8.43 a12.15 a8.52 a8.37 a40.17 a12.22 a40.4 a12.2 a12.33 a12.11 a12.25 a12.37 a40.33 a40.8 a40.42 a1000.7 a1000.45 a1000.68 a1000.8+92 a1000.8+28 a1000.8+140 a1000.18 a1000.73 a1000.40 e8 e9 e6 e10 e12 e7 e13 e14 e15 e11"}}
tests_sha256: "0a00413d9611d7b4bd51900fa72fa4e3f75fc61fea6d3d8f26e21942f2275979"
