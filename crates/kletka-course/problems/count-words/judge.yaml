number: 604
rating: 590
tags: [strings]
aliases: [Количество слов]
time_limit: 1
solution: solution.py
input: |
  s: /[a-z]{1,10}( [a-z]{1,10}){0,19}/
examples:
  - {input: "arriving on friday meet me", output: "5"}
  - {input: "hooray", output: "1"}
extra_tests:
  - "a"
  - "a a a a a a a a a a a a a a a a a a a a"
  - "go go"
  - like: |
      s: /[a-z]{10}( [a-z]{10}){19}/
mistakes:
  gaps-only:
    find: "words = 1"
    replace: "words = 0"
    ru: "Вы посчитали пробелы. Слов всегда на одно больше, чем промежутков между ними."
    en: "You have counted the spaces. There is always one more word than there are gaps between words."
  letters:
    find: "c == \" \""
    replace: "c != \" \""
    ru: "Счётчик растёт на каждой букве, а должен расти один раз на слово."
    en: "Your counter grows with every letter, but should grow once for each word."
  first-word:
    in: solution.cpp
    find: "getline(cin, s)"
    replace: "cin >> s"
    ru: "Ответ всегда равен 1: прочитано только первое слово. Читайте строку целиком."
    en: "Your answer is always 1, because only the first word is read. Read the whole line."
seeds: {"numbers":"1","texts":[" "],"groups":{"secret":"e0 e17 a1.1 e2 a3.9 a1.0 c28 e4 a2.1 c33 a4.20 e5 a3.37 e16 c44 a3.0 e3 a40.54 a4.18 a4.2 c9 a6.41 c10 a6.4 a6.46 a6.56 a6.0 a8.33 e18 a8.27 a8.9 a12.13 a12.8 a12.6 a1000.60 a12.0+69 a12.0 a12.33 a12.25 a40.6 a12.30 a12.11 a12.11+7 a40.12 a12.2 a40.12+32 a40.12+112 a40.32+70 a12.17 a40.32 a40.32+22 a1000.11 a1000.2 a1000.75 a12.1 a12.1+83 a1000.67 a40.50+129 a40.2+100 a40.36 a40.50 a40.50+33 a40.2 a40.31 a40.9+146 a40.9 a40.4 a1000.0 a1000.23 a1000.73 a40.20+24 a40.20 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "a142e3fb8610d2230f2f18ce0e5bf695bc81acbda39e48ef8abb8ac77fdc38e4"
