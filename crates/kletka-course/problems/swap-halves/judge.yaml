number: 602
rating: 540
tags: [strings]
aliases: [Две половинки]
time_limit: 1
solution: solution.py
input: |
  s: /[A-Za-z0-9]{1,200}/
examples:
  - {input: "sunset", output: "setsun"}
  - {input: "Kite7", output: "e7Kit"}
  - {input: "Z", output: "Z"}
extra_tests:
  - "ab"
  - "abc"
  - "0012345"
  - "abcdefghi"
mistakes:
  shorter-first:
    find: "(len(s) + 1) // 2"
    replace: "len(s) // 2"
    ru: "При нечётной длине средний символ должен достаться первой половине, а у вас он во второй."
    en: "When the length is odd, the middle character belongs to the first half, but you put it in the second."
  always-one-more:
    find: "(len(s) + 1) // 2"
    replace: "len(s) // 2 + 1"
    ru: "Строка чётной длины должна делиться ровно пополам. У вас первая часть всегда длиннее."
    en: "A string of even length must be cut exactly in half. Your first part is always the longer."
  character-lost:
    find: "s[half:]"
    replace: "s[half + 1:]"
    ru: "На месте разреза пропал символ. Проверьте, с какого номера начинается вторая половина."
    en: "A character has gone missing at the cut. Check the position at which the second half starts."
seeds: {"numbers":"1 2","groups":{"secret":"a2.18 a1.0 c49+92 a1.7 a1.1+135 a1.15 a1000.26 c74 a2.0 c0 e2 e0 a1.1 a1.13 a3.3 c25 a1.7+54 a12.7 a2.13 a3.41 c109 c73 a4.6+111 a2.13+14 a2.20 a1000.52 a2.32 a3.19 a2.37 a4.17 a2.2 a3.3+113 a6.15 c135 a4.8 e5 a4.47 c75 a6.4 a3.2 a1000.47 a6.15+27 a8.3 a40.54 a4.13 e4 e3 c17 a1000.47+50 a12.35+73 a6.44 a8.54+36 a12.35+89 a12.35 a8.54 a12.35+41 a8.29 a8.11 a8.54+84 a12.10 a40.8 a1000.16+69 a1000.16 a1000.16+101 a1000.54+10 a1000.54+58 a1000.54 a1000.54+26 a1000.40 e9 e8 e14 e7 e12 e13 e10 e6 e15 e11"}}
tests_sha256: "7013f2673a3760feb53096fae8446469c83a03e3503ea4f1d7c1d6c092423a31"
