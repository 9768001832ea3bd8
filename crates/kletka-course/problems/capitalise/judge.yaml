number: 608
rating: 690
tags: [strings]
aliases: [Заглавные буквы, Capitalize]
time_limit: 1
solution: solution.py
input: |
  s: /[a-z]{1,10}( [a-z]{1,10}){0,19}/
examples:
  - {input: "the little prince", output: "The Little Prince"}
  - {input: "a zebra at a bazaar", output: "A Zebra At A Bazaar"}
extra_tests:
  - "z"
  - "a b c"
  - "aaa aa a"
  - "an ant and banana"
mistakes:
  first-word-missed:
    find: "i == 0 or "
    replace: ""
    ru: "Первое слово осталось со строчной буквы: перед ним нет пробела, и его нужно учесть отдельно."
    en: "The first word still starts with a small letter. It has no space before it, so it needs separate care."
  only-first-word:
    find: " or s[i - 1] == \" \""
    replace: ""
    ru: "Заглавной стала только первая буква строки, а нужна первая буква каждого слова."
    en: "Only the first letter of the line is a capital, but every word needs one."
  wrong/replaces_all.py:
    ru: "Заглавные буквы появились и внутри слов. Замена меняет все такие же буквы, а нужна только одна, на своём месте."
    en: "Capitals have appeared inside words too. Replacing changes every equal letter, but you need just the one in that position."
seeds: {"numbers":"1","texts":[" ","a","A"],"groups":{"secret":"e0 a2.24 a1.6 e17 a1.1 e2 a2.21 a2.21+135 c78 a1.0 a2.6+140 a2.23 c85 a2.16 a2.6 e4 a3.52 a2.8 a2.8+143 a2.1 a40.51 a3.4 a3.43 a2.7 a3.52+50 a3.52+98 a3.52+82 a3.47 a2.1+106 a2.4+6 a2.4 a2.8+111 a4.46 a2.3 a4.33 a3.47+101 a3.16 a2.2 c104 c104+144 e5 c91 c104+112 a3.2 a3.13+139 a3.13 a3.20 a3.50+65 e16 c146 a3.50 a3.5 c75 a4.32 a3.50+33 c20 a3.17 a4.32+147 a3.18 a3.27 c92 a3.0 a3.27+84 a3.10 e3 a3.33 c117 c113 a40.49 a1000.43 c94 e18 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "5f834317c7d73b62ffd1e63da7467c5eee0f722d836aa0925a9b2d7ce7ecda81"
