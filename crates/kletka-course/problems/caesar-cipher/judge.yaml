number: 613
rating: 850
tags: [strings]
aliases: [Шифр сдвига]
time_limit: 1
solution: solution.py
input: |
  k: 2..80
  s: /[а-яё]{1,12}( [а-яё]{1,12}){0,7}/
examples:
  - {input: "2\nмрф к зи", output: "кот и ёж"}
  - {input: "3\nбё", output: "юг"}
  - {input: "35\nъмрнв", output: "школа"}
extra_tests:
  - "33\nпривет"
  - "80\nабвгдеёжзий клмнопрстуф хцчшщъыьэюя"
  - "5\nабвгдеёжзий клмнопрстуф хцчшщъыьэюя"
  - "32\nя а"
  - "66\nё"
mistakes:
  wrong-way:
    find: "p - k % 33 + 33"
    replace: "p + k"
    ru: "Вы шифруете записку ещё раз. Чтобы расшифровать её, двигайтесь по алфавиту назад."
    en: "You are encrypting the note again. To decrypt it, move backwards through the alphabet."
  spaces-shifted:
    find: "c == \" \""
    replace: "c == \"\""
    ru: "Пробелы превратились в буквы. Их нужно переписывать без изменений."
    en: "The spaces have turned into letters. They must be copied unchanged."
  wrong/by_codes.py:
    ru: "Похоже, в вашем алфавите 32 буквы. Код буквы «ё» стоит отдельно от остальных, поэтому запишите алфавит в строку."
    en: "Your alphabet seems to have 32 letters. The code of «ё» stands apart from the others, so put the alphabet in a string."
seeds: {"numbers":"1 33","texts":["абвгдеёжзийклмнопрстуфхцчшщъыьэюя"," "],"groups":{"secret":"e0 a1.4 e17 c84 e2 a2.0 a1.0 a2.20+9 a1.1 a2.20 c12 a2.27 c128 a3.7 a2.27+72 a3.30 a2.8 a2.8+127 a2.8+111 e4 a2.3 a3.11 a2.1 a4.28 a3.0 c1 a4.25 a2.6+26 a2.7 a2.6 a2.3+50 a4.25+96 a2.6+122 c103+53 c103 a3.8 a4.25+32 a4.8 a2.4 e5 a4.22 a4.40+91 a3.51 a3.19 a3.1 a3.55 a4.40 a3.3 a4.40+27 a3.38 c34 c34+60 a3.14 a4.21 a3.39 e18 c45 e16 e3 a6.14+131 a3.23 a6.14 a3.2 a6.14+67 a4.42 c106 a1000.43+7 a1000.43 a1000.43+151 a6.16 a40.20+62 a40.20 e10 e13 e9 e15 e12 e6 e8 e14 e11 e7"}}
tests_sha256: "42154b97f277132b11fe47a5e6cf7119b5e1933945b76d847585607832cfb554"
