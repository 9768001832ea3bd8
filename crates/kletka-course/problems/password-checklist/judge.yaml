number: 609
rating: 710
tags: [strings, conditions]
aliases: [Надёжный пароль, Strong password]
time_limit: 1
solution: solution.py
input: |
  s: /[A-Za-z0-9_!?]{1,20}/
examples:
  - {input: "Tiger2030", output: "OK"}
  - {input: "cat_7", output: "SHORT\nUPPER"}
  - {input: "!!!???___", output: "LOWER\nUPPER\nDIGIT"}
extra_tests:
  - "aaaaaaA0"
  - "zzzzzZ9"
  - "zzzzzzZ9"
  - "!"
  - "12345678"
  - "PASSWORD"
  - "password"
  - "PASS_WORD1"
  - "Password?"
  - "5bcdefgH"
  - "BCDEFG5h"
  - like: |
      s: /[A-Z][a-z]{6,12}[0-9]/
mistakes:
  eight-is-short:
    find: "if len(s) < 8"
    replace: "if len(s) <= 8"
    ru: "Ровно восьми символов уже достаточно."
    en: "Exactly eight characters are enough."
  first-fault-only:
    find: "if upper == 0"
    replace: "elif upper == 0"
    ru: "Правила нужно проверять независимо друг от друга. После одного замечания вы пропускаете следующее."
    en: "The rules must be checked independently. After one complaint you skip the next."
  sign-is-digit:
    find: "elif c >= \"0\" and c <= \"9\":"
    replace: "else:"
    ru: "Не всё, что не буква, — цифра. В пароле бывают ещё и знаки."
    en: "Not everything that is not a letter is a digit. A password may hold signs too."
  ends-excluded:
    find: "c >= \"a\" and c <= \"z\""
    replace: "c > \"a\" and c < \"z\""
    ru: "Крайние буквы алфавита, a и z, у вас не считаются буквами. Сравнения должны быть нестрогими."
    en: "You do not count a and z, the ends of the alphabet, as letters. The comparisons must allow equality."
seeds: {"numbers":"0 1 8","texts":["a","z","A","Z","0","9","SHORT","LOWER","UPPER","DIGIT","OK"],"groups":{"secret":"a2.6 a1.8+115 a1.0 a1000.19 a2.9 a1.1 c36 e2 e0 a1.5 a2.19 a4.46 a3.41 c117 a3.13 a2.20 a4.52 a1.8+147 a2.2 a3.19 a40.44 a4.39 a4.1 a3.9 e5 a1000.7 c105 a6.4 a1000.47 c65 e4 a1000.46 e3 a4.26 a6.46 c5 a8.1 a6.7 c137 a8.25 a1000.30 a8.4+151 a8.4 a8.54+81 a8.54 a8.32 a12.27 a12.32 a8.53+128 a8.53 a8.53+144 a8.53+16 a40.2+100 a8.11 a8.14 a8.32+50 a8.32+98 a40.2 a1000.16 a1000.38 a1000.15+62 a1000.15 a40.29 a1000.15+30 a40.14 a12.0 a12.10 a12.12 a1000.68 a1000.35 a1000.9 a40.48 a1000.54 a1000.54+143 a1000.54+111 e9 e8 e14 e7 e12 e13 e10 e6 e15 e11"}}
tests_sha256: "edf611bebee583cd7ea8ac85def85faf3c07be006556a7dac945981c41541114"
