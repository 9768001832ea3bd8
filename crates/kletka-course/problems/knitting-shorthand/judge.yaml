number: 612
rating: 810
tags: [strings]
aliases: [Сжатие строки, Run-length encoding, RLE]
time_limit: 1
solution: solution.py
input: |
  s: /[A-Z]{1,200}/
examples:
  - {input: "KKKPPKKKK", output: "3K2P4K"}
  - {input: "KPPY", output: "K2PY"}
  - {input: "KKKKKKKKKKKK", output: "12K"}
extra_tests:
  - "Z"
  - "ZZ"
  - "ABA"
  - "AAAAAAAAAAB"
  - "ABABAB"
  - like: |
      s: /[AB]{20,200}/
  - like: |
      s: /A{100,150}B{1,20}C{1,20}/
mistakes:
  ones-written:
    find: "count > 1"
    replace: "count > 0"
    ru: "Перед одиночной буквой число 1 писать не нужно."
    en: "A single letter needs no 1 before it."
  last-run-lost:
    find: "input() + \".\""
    replace: "input()"
    ru: "Последняя группа не выведена: после неё нет другой буквы, которая бы её закончила."
    en: "The last group is not printed, because no other letter follows to end it."
  not-reset:
    find: "        count = 0\n"
    replace: ""
    ru: "Числа всё время растут. После каждой группы счёт нужно начинать заново."
    en: "Your numbers keep growing. The count must start again after each group."
  wrong/counts_everywhere.py:
    ru: "Вы считаете одинаковые буквы по всей строке. В группу входят только те, что стоят подряд."
    en: "You count equal letters over the whole string. A group holds only those that stand together."
seeds: {"numbers":"0 1","texts":["."],"groups":{"secret":"e0 a1.17 a1.0 e2 a2.11 a4.54 c67 a4.47+36 a1000.57 a2.32 c16 a3.2+1 a3.37 c121 c146 c91 c97 a2.13 a4.17 a3.32 a3.16+70 a2.32+106 a1000.14 a2.14 a2.8 a1000.21 a4.47+52 e5 a4.50 a8.35 c38 a3.4 a3.2 a4.35 a3.16 a3.54 c129 a3.8 e3 a4.34 a4.9 a40.54 a3.54+30 a8.46+120 e4 a6.33 a6.35 a6.40 a6.49 a8.9 a6.14 a8.8 c23 c131 a8.40 a40.3 a12.35 a8.11 a12.5 a12.0 a12.11 a40.12 a40.14 a1000.7 a1000.7+83 a40.31 a1000.0 a1000.67 a1000.35 e10 e13 e12 e6 e15 e9 e8 e14 e11 e7"}}
tests_sha256: "13851386a3b773d7d97c5a6fe48f17f2fbae414e627c81a2ea23402cdfa12c31"
