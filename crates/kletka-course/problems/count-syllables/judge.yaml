number: 606
rating: 640
tags: [strings]
aliases: [Гласные буквы, Count the vowels]
time_limit: 1
solution: solution.py
input: |
  s: /[а-яёА-ЯЁ]{1,12}( [а-яёА-ЯЁ]{1,12}){0,7}/
examples:
  - {input: "Ёжик идёт к реке", output: "6"}
  - {input: "поэт поёт", output: "4"}
  - {input: "Брр", output: "0"}
extra_tests:
  - "аеёиоуыэюя"
  - "АЕЁИОУЫЭЮЯ"
  - "бвгджзйклмн прстфхцчшщъь"
  - "БВГДЖЗЙКЛМН ПРСТФХЦЧШЩЪЬ"
  - "Я"
  - "молоко"
mistakes:
  small-only:
    find: "АЕЁИОУЫЭЮЯ"
    replace: ""
    ru: "Заглавные гласные не посчитаны. Для компьютера «А» и «а» — разные символы."
    en: "Capital vowels are not counted. To a computer, «А» and «а» are different characters."
  no-yo:
    find: "аеёиоуыэюяАЕЁИОУЫЭЮЯ"
    replace: "аеиоуыэюяАЕИОУЫЭЮЯ"
    ru: "В вашем списке гласных не хватает буквы «ё»."
    en: "Your list of vowels lacks the letter «ё»."
  found-at-start:
    find: ">= 0"
    replace: "> 0"
    ru: "Первая гласная из вашего списка не считается. Поиск нашёл её под номером 0, а это тоже успех."
    en: "The first vowel in your list is not counted. The search finds it at position 0, which is a success too."
seeds: {"numbers":"0 1","texts":["аеёиоуыэюяАЕЁИОУЫЭЮЯ"],"groups":{"secret":"a1.1+145 e17 a1000.1 a1.1 e2 e0 a1000.39+70 a1.6 a1.17 a1.8 a2.22 a2.21 a1.13+91 a1000.70 c30 a1.3 a1.0+16 a1.14+136 a1000.41 a1.13+59 a1.13 c126 a1.0 a4.31 a2.6 a1.13+27 a2.16+7 a2.16 e4 a2.5+36 a2.19+140 a2.3 a40.51 a2.5+132 a2.37 c68 a1000.14 a2.12 e5 a3.32+53 a3.32 a3.32+101 a3.5 a3.44 a3.54 a1000.66 a1000.6+26 c29 e18 e16 a4.54+73 e3 a4.54 a4.54+121 a4.25+146 a4.25+114 a4.25+82 a40.1 a4.22 c147 a6.19 a8.46 a1000.32 c11 c107 a6.36 a6.2 a40.16 a8.16 a8.12 a12.22 a40.18 e9 e8 e14 e7 e12 e13 e10 e6 e15 e11"}}
tests_sha256: "640602d599899413a4560858e96e8522d3e62a64d6b02da0fdc1d9515eedbbca"
