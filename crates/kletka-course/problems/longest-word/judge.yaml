number: 610
rating: 740
tags: [strings]
time_limit: 1
solution: solution.py
input: |
  s: /[a-z]{1,15}( [a-z]{1,15}){0,14}/
examples:
  - {input: "we saw a hedgehog today", output: "hedgehog"}
  - {input: "red fox ran", output: "red"}
  - {input: "i like astronomy", output: "astronomy"}
extra_tests:
  - "a"
  - "a b"
  - "a cat dog emu"
  - "zoo aardvark zebra"
  - "ab cde"
  - "abc de fgh"
mistakes:
  last-word-lost:
    find: "input() + \" \""
    replace: "input()"
    ru: "Последнее слово не участвует в сравнении: после него нет пробела."
    en: "The last word is never compared, because there is no space after it."
  last-of-equals:
    find: "len(word) > len(best)"
    replace: "len(word) >= len(best)"
    ru: "Из слов одинаковой длины вы выбираете последнее, а нужно первое."
    en: "Of equally long words you choose the last, but the first is wanted."
  alphabetical:
    find: "len(word) > len(best)"
    replace: "word > best"
    ru: "Строки сравниваются по алфавиту, а не по длине. Сравнивайте их длины."
    en: "Strings are compared alphabetically, not by length. Compare their lengths."
  not-cleared:
    find: "        word = \"\""
    replace: "            word = \"\""
    ru: "Короткие слова склеиваются со следующими. Начинать новое слово нужно после каждого пробела, а не только после рекорда."
    en: "Short words get joined to the following ones. Start a new word after every space, not just after a record."
seeds: {"numbers":"1","texts":[" "," "],"groups":{"secret":"e0 e17 e2 a1.0 a1.12 c6 c30 c78 c145 a2.34 e4 a2.10 c103 a40.51 a3.53 a40.3 a2.18 a4.20 a2.2 e5 a2.26 a4.28 c111 a3.13 a6.27 c14 a3.44+95 c38 c128 a1000.26 a3.21 a3.29 e3 a3.45 c62 a4.4 e16 a4.36 a40.43 a6.3 a4.52 c70 c93+59 c93+27 a6.11 c46 e18 c94 c136 a1000.10 a1000.50 a6.43 a8.33+114 a1000.58 a6.26+40 a40.19 a6.35 a1000.42 a8.10 a8.34 a8.50 a8.18 a8.2 a40.2+135 a8.42 a12.9 a1000.18 a12.17 a12.25 a1000.74 a40.11 a40.35 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "5255d8d133609692649ba0898db0f6d60f046a80562ea9230132336d9850393e"
