number: 901
rating: 750
tags: [sets, strings]
aliases: [Панграмма, Pangram]
time_limit: 1
solution: solution.py
input: |
  s: /[a-z]{1,10}( [a-z]{1,10}){0,19}/
examples:
  - {input: "the quick brown fox jumps over the lazy dog", output: "ALL"}
  - {input: "the quick brown cat jumps over the lazy dog", output: "fx"}
  - {input: "zzz", output: "abcdefghijklmnopqrstuvwxy"}
extra_tests:
  - "abcdefghi jklmnopqr stuvwxy"
  - "bcdefghi jklmnopqr stuvwxyz"
  - "abcdefghi jklmnopqr stuvwxyz"
  - "a"
mistakes:
  used-instead:
    find: "c not in used"
    replace: "c in used"
    ru: "Выводятся буквы, которые в тексте есть, а нужны те, которых нет."
    en: "You print the letters that the text has, but we want those that it lacks."
  z-forgotten:
    find: "ord(\"z\") + 1"
    replace: "ord(\"z\")"
    ru: "Буква z не проверяется: перебор алфавита заканчивается на одну букву раньше."
    en: "The letter z is never checked: your loop over the alphabet stops one letter early."
  space-is-a-letter:
    find: "missing == \"\""
    replace: "len(used) == 26"
    ru: "Вы считаете разные символы текста, но пробел — тоже символ. Из-за него счёт сбивается на единицу."
    en: "You count the different characters of the text, but a space is a character too. It puts the count out by one."
seeds: {"texts":["a","z","ALL"],"groups":{"secret":"e0 e17 e2 a1.0 e4 a2.19 c49 a2.3 e5 e16 c14 a3.14 a3.46 c118 a4.21 e3 c100 a40.43 a4.53 a1000.20 a40.7 a6.28 c82 a8.35 a8.3 e18 a12.6+85 a12.6+73 a12.6 a1000.53 a8.51 a12.32+120 a12.32 a12.32+132 a12.32+156 a40.6+81 a1000.74+26 a1000.74 a1000.74+62 a1000.74+146 a1000.74+14 a1000.74+98 a1000.74+50 a12.11 a40.12 a40.12+114 a40.12+30 a1000.75+91 a1000.75+127 a1000.75+139 a1000.75+115 a1000.75 a1000.75+151 a40.18 a40.18+53 a40.18+41 a1000.61+10 a1000.61+70 a1000.61+22 a1000.61+58 a1000.61+142 a1000.55 a1000.55+135 a1000.55+111 a1000.55+123 a40.33+28 a40.33+136 a40.33 a40.33+124 a40.36+104 a40.36+92 a40.36+32 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "267ce384eb84c2fba91d49fa1b645be161e838f2c6fbb9e18a5c79b46387ab65"
