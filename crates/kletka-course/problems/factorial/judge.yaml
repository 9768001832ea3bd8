number: 307
rating: 490
tags: [loops, combinatorics]
aliases: [Факториал]
time_limit: 1
solution: solution.py
input: |
  n: 1..20
examples:
  - {input: "3", output: "6"}
  - {input: "5", output: "120"}
extra_tests:
  - "13"
mistakes:
  starts-from-zero:
    find: "product = 1"
    replace: "product = 0"
    ru: Ответ всегда равен нулю. Посмотрите, с какого числа начинается произведение и нет ли нуля среди множителей.
    en: Your answer is always zero. Look at the product's starting value, and at whether zero is one of the factors.
  no-last-factor:
    find: "n + 1"
    replace: "n"
    ru: Не хватает последнего множителя, самого числа n. Проверьте границу цикла.
    en: The last factor, n itself, is missing. Check where your loop stops.
  short-integer:
    in: solution.pas
    find: "int64"
    replace: "longint"
    ru: Уже 13! не помещается в 32-битный тип. Нужен int64 в Паскале или long long в C++.
    en: Even 13! does not fit a 32-bit type. Use int64 in Pascal or long long in C++.
seeds: {"numbers":"1","groups":{"secret":"e0 e15 a1.2 a2.5 a2.2 a2.8 e12 e6 a1.16 a3.4 e14 a4.8 a2.1 e8 e5 a3.30 a3.16 a1.17 e11 e2"}}
tests_sha256: "85059e3cfed599500742ebb407dcfe882f4cd9e471b7923da09d2430b46717d4"
