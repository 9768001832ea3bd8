number: 407
rating: 530
tags: [sequences, loops, conditions]
aliases: [Количество чётных элементов последовательности]
time_limit: 1
solution: solution.py
input: |
  repeat 0..1000 until 0: x: 1..30000
examples:
  - {input: "8\n15\n20\n8\n3\n0", output: "3"}
  - {input: "7\n0", output: "0"}
mistakes:
  counts-the-zero:
    find: "count = 0"
    replace: "count = 1"
    ru: Ответ на единицу больше верного. Ноль — чётное число, но здесь он только отмечает конец и письмом не считается.
    en: Your answer is one too large. Zero is even, but here it only marks the end and is not a letter.
  counts-odd:
    find: "x % 2 == 0"
    replace: "x % 2 == 1"
    ru: Посчитаны нечётные номера. Какой остаток при делении на 2 даёт чётное число?
    en: You have counted the odd numbers. What remainder does an even number leave when divided by 2?
  adds-the-numbers:
    find: "count += 1"
    replace: "count += x"
    ru: Найдена сумма чётных номеров, а нужно их количество.
    en: You have added up the even numbers, but the question is how many there are.
seeds: {"numbers":"0 2 1","groups":{"secret":"e0 a1.1 a1.0 c72 a3.36 a2.14 a40.28 a3.46+9 a3.46+137 a6.16 a2.15 a3.46 a3.10 a2.28 a3.46+41 c103 c56 a6.52 c109 a2.1 a1000.59+82 c18 c60+62 a8.13 c121+152 a3.24 c121+8 a4.37 a4.8 c31 a3.46+105 e3 a2.26 c37 a4.21 a4.2 a1000.64 a8.3 a6.36 a3.16 a6.31 a6.44 c85 a1000.6 a6.10 c65 a8.38 a8.38+13 a6.13 a8.41 a1000.65 c124 c21 c125 a40.43 e5 a12.36 e4 a12.1 a40.41 a12.22 a40.30+26 a1000.12 a40.2 a40.18 a1000.73 e10 e13 e11 a1000.35 a1000.40 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "ac0783a035b6f8d653e6e7b7c7df97ff43413e39f83e037d88d12f4574efbe82"
