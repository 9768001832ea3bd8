number: 907
rating: 1030
tags: [sets, strings]
aliases: [Слово из букв]
time_limit: 1
solution: solution.py
input: |
  box: /[A-Z]{1,200}/
  word: /[A-Z]{1,20}/
examples:
  - {input: "AETTEAXATEE\nTEA", output: "3"}
  - {input: "OOOCCCCAA\nCOCOA", output: "1"}
  - {input: "CAFFF\nCAFE", output: "0"}
extra_tests:
  - "A\nA"
  - "A\nAA"
  - "AAAAAAA\nAA"
  - "ABBBB\nBA"
  - "AAAAB\nBA"
  - "ZZZYY\nZYZ"
  - like: |
      box: /[ABC]{100,200}/
      word: /[ABC]{1,12}/
  - like: |
      box: /[XYZ]{5,30}/
      word: /[XYZ]{2,5}/
  - like: |
      box: /Q{200}/
      word: /Q/
mistakes:
  repeats-ignored:
    find: "have[c] // need[c]"
    replace: "have[c]"
    ru: "Если буква встречается в слове несколько раз, на каждую вывеску её нужно столько же штук."
    en: "If a letter occurs several times in the word, each sign needs that many of it."
  missing-skipped:
    find: "    signs = min("
    replace: "    if have[c] > 0:\n        signs = min("
    ru: "Буквы, которых в коробке нет совсем, вы пропускаете. Но без любой из них не собрать ни одной вывески."
    en: "You skip letters that are not in the box at all. But without any one of them, no sign can be made."
  last-letter-only:
    find: "min(signs, have[c] // need[c])"
    replace: "have[c] // need[c]"
    ru: "Ответ зависит только от одной буквы. Хватить должно всех, поэтому ищите самую дефицитную."
    en: "Your answer depends on just one letter. There must be enough of all of them, so look for the scarcest."
seeds: {"numbers":"0 1","texts":["A","Z","A","Z"],"groups":{"secret":"e0 a1.5 a1.0 e2 a3.3 a3.3+106 a3.30 a3.22 e5 a3.22+137 a6.29 e4 e3 a4.2 c45 a40.3 a4.55 a8.53 a12.15 a12.26 e17 a40.9+55 a40.9 a40.9+23 a40.8 a40.55 a1000.16+100 a1000.16 a1000.16+84 a1000.15 a1000.8+1 a1000.8 a1000.8+145 a1000.8+33 a1000.8+113 a1000.2+35 a1000.2+115 a1000.2 a1000.2+51 a1000.2+83 a1000.2+147 a1000.9+69 a1000.9 a1000.23+14 a1000.23 a1000.23+30 a1000.53 a1000.35+104 a1000.35+24 a1000.35+136 a1000.35 a1000.73 a1000.62 a1000.3 a1000.3+32 a1000.11 a1000.11+77 a1000.60+146 a1000.60+66 a1000.60 a1000.60+114 a1000.60+82 a1000.60+50 a1000.63+143 a1000.63+79 a1000.63 a1000.54 a1000.63+111 a1000.54+124 e16 a1000.36 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "dbfee9140b4407d9c7d8e797860e465076f0c2cadf1913ec11468e8c25ccbe7c"
