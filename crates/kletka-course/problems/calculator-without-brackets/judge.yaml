number: 1304
rating: 1250
tags: [stacks-and-queues, strings]
aliases: [Обратная польская запись, Постфиксная запись, Reverse Polish notation]
time_limit: 1
solution: solution.py
input: |
  s: /[0-9+*\-]{1,35}/
examples:
  - {input: "72-3*", output: "15"}
  - {input: "134*-", output: "-11"}
  - {input: "5+", output: "ERROR"}
  - {input: "123+", output: "ERROR"}
extra_tests:
  - "999999999999999999*****************"
  - "09-9*9*9*9*9*9*9*9*9*9*9*9*9*9*9*9*"
  - "1+2"
  - "+12"
  - "12++3"
  - "12+*34+"
  - "0"
  - "-"
  - "05*"
  - "34*3+"
  - "394*-1-"
  - "53+73-48**-"
  - "65*8*3-93-+956--*"
  - "8463+-*8-7485+64*6*3**+*-"
  - "135+92+++99*+935+-28*11--+8*45+7**+"
mistakes:
  operands-swapped:
    find: "a - b"
    replace: "b - a"
    ru: "Вычитание идёт не в ту сторону. Первым из стека достают вычитаемое."
    en: "You subtract the wrong way round. The first number off the stack is the one to subtract."
  leftovers-ignored:
    find: "len(stack) == 1"
    replace: "len(stack) >= 1"
    ru: "Если в конце осталось несколько чисел, это ошибка."
    en: "Several numbers left at the end are an error."
  bad-sign-skipped:
    find: "ok = False"
    replace: "pass"
    ru: "Если знаку не хватило чисел, ответ — ERROR, что бы ни было дальше."
    en: "If a sign has too few numbers, the answer is ERROR, whatever follows."
seeds: {"numbers":"0 35 1 2","texts":["0","9","0","+","-","ERROR"],"groups":{"secret":"a1.1 e2 e0 a1.5 a2.24 a2.7 a1.17 a1.0 a1000.19 a1.12 c33 a1.7 a4.46 a1000.17 c37 a2.25 a1000.19+54 a2.13 a3.9 a3.33 c86 c27+56 c27 c68 c140 a4.1 a4.50+35 c27+40 a12.14+16 e5 a4.50 a4.50+51 c47 a12.14+64 a12.14 a4.25+53 a4.25 a4.56 c118 e4 a6.47 e3 c65 c106 a4.26 c9 a12.8 c124 a6.30 a1000.42 a8.7 a6.55+52 c101 c101+145 a40.19 c5 c101+81 c5+141 a6.55 c137 a6.11 a8.47 a40.3 a8.31 a8.12 a12.25 a40.38 a40.55 a1000.60 e14 e7 e6 e13 e10 e12 e15 e11 e9 e8"}}
tests_sha256: "b5f76beb7e99470f9b72d2dcca40b9d66434adbd9b20d9e1ee56c5efafaa16c6"
