number: 601
rating: 500
tags: [strings]
time_limit: 1
solution: solution.py
input: |
  s: /[A-Za-z]{1,15}( [A-Za-z]{1,15}){0,2}/
examples:
  - {input: "Rex", output: "*****\n*Rex*\n*****"}
  - {input: "Sir Purr", output: "**********\n*Sir Purr*\n**********"}
mistakes:
  no-corners:
    find: "len(s) + 2"
    replace: "len(s)"
    ru: "Верх и низ рамки короче средней строки. Не забудьте про звёздочки по бокам."
    en: "The top and bottom of the frame are shorter than the middle line. Remember the asterisks at the sides."
  extra-spaces:
    find: "\"*\" + s + \"*\""
    replace: "\"*\", s, \"*\""
    ru: "Между именем и рамкой появились пробелы. Склейте части в одну строку."
    en: "There are spaces between the name and the frame. Join the parts into one string."
  first-word:
    in: solution.cpp
    find: "getline(cin, s)"
    replace: "cin >> s"
    ru: "Прочитано только первое слово имени. Читайте строку целиком, вместе с пробелами."
    en: "Only the first word of the name was read. Read the whole line, spaces included."
seeds: {"numbers":"1 2","texts":["*","*","*"],"groups":{"secret":"c33 c0+73 e17 a1.1 a1.18 e2 e0 c138 a1.1+128 a1.0+1 a2.32 a1000.52 a1.15+59 a1.15+107 a1.15 c36 c90 c107 c18 a3.26 a4.48 c72+35 e5 c92 c72 c72+19 c0 a4.31 a1.0 a1.7 a2.9+135 c115 a2.9+151 a2.9 e4 a2.34 c28+58 a1000.22 e18 a3.51 a8.1+92 a2.28 c143+110 c143+30 c32 a3.30 a40.51 a8.1+156 c127 a2.2 a8.37 a6.16 a1000.26 a1000.64 e3 a6.51 c77 a3.12 a4.34 a40.49 a40.40 a40.4 a4.13 a40.38+50 e16 c53 a6.34 a8.29 a6.17 a12.9 a1000.45 a40.20 e9 e8 e14 e7 e12 e6 e13 e10 e15 e11"}}
tests_sha256: "9eb31aede0a6a425117e3ceeaa2df396ac55cb63e0cad57fd586e83c346e9dfa"
