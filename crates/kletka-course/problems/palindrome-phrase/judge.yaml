number: 611
rating: 770
tags: [strings]
aliases: [Палиндром, Palindrome]
time_limit: 1
solution: solution.py
input: |
  s: /[а-яё]{1,12}( [а-яё]{1,12}){0,7}/
examples:
  - {input: "искать такси", output: "YES"}
  - {input: "лёша на полке клопа нашёл", output: "YES"}
  - {input: "около кола", output: "NO"}
extra_tests:
  - "я"
  - "ад"
  - "шалаш"
  - "топот"
  - "тест"
  - "ёлка акле"
  - "кот ток"
  - "а роза упала на лапу азора"
  - "а роза упала но лапу азора"
  - "абвг двба"
  - "абвба абвба абвба"
  - "ба ба"
  - "к о т о к"
  - "аабаа б"
  - like: |
      s: /[аб]{1,2}( [аб]{1,2}){1,2}/
mistakes:
  spaces-count:
    find: "    if c != \" \":\n        forward = forward + c\n        backward = c + backward"
    replace: "    forward = forward + c\n    backward = c + backward"
    ru: "Пробелы мешают сравнению. При чтении справа налево они могут стоять в других местах, поэтому их нужно убрать."
    en: "The spaces get in the way. Read backwards, they may fall in other places, so they must be removed."
  ends-only:
    find: "forward == backward"
    replace: "forward[0] == backward[0]"
    ru: "Совпадения первой и последней букв мало. Совпасть должны все пары, и одной неудачной достаточно для ответа NO."
    en: "It is not enough for the first and last letters to match. Every pair must, and a single mismatch means NO."
  not-reversed:
    find: "backward = c + backward"
    replace: "backward = backward + c"
    ru: "Ответ всегда YES: строка сравнивается со своей точной копией. Чтобы перевернуть её, приписывайте буквы в начало."
    en: "Your answer is always YES, because the string is compared with an exact copy. To reverse it, add the letters at the front."
seeds: {"numbers":"1","texts":[" ","YES","NO"],"groups":{"secret":"e0 c138 a1.4 a1.17 a1.6 a1.1+64 c108+19 e17 a1.1 c66 e2 a1.1+32 c126 a1.0 c24 a2.36 c90 a2.16 e4 a2.10 a2.29+84 a2.29+132 a2.30 a40.51 a3.16+106 c73 a3.51+50 c109 e5 a4.45 a3.19 a3.34 a3.4 a3.20 a3.54 a1000.66 e18 c56 a4.24 e16 a3.42 a4.4 e3 a4.54 a4.35 a40.49 a4.13 a4.47 a6.54 a6.11 a8.46 c40 a40.12 a1000.32 a1000.10 a6.32 a8.53 a6.31+156 a6.53 a6.20 a12.35 a6.34 a8.34 a40.16 a8.31 a1000.59 a8.14 a1000.46 a40.35+101 a1000.28 a12.13 a40.32 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "c7d062b3cf71aa73da84c4edecbad73594a952196832e468873ef3b83baeb525"
