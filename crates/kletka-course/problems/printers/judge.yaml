number: 1211
rating: 1600
tags: [binary-search]
aliases: [Принтеры, Factory machines]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^4, p: 1..10^9
  t[n]: 1..10^9
examples:
  - {input: "3 8\n2 3 7", output: "9"}
  - {input: "2 1\n5 4", output: "4"}
extra_tests:
  - "1 1000000000\n1000000000"
  - "1 1\n1"
  - "41 1000000000\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1000000000"
  - like: |
      n: 1000..2000, p: 1..10^9
      t[n]: 1..3
mistakes:
  small-limit:
    find: "t[0] * p"
    replace: "10**9"
    ru: "Верхняя граница поиска мала. Сколько времени один медленный принтер печатает миллиард страниц?"
    en: "Your upper limit is too small. How long does one slow printer take over a thousand million pages?"
  one-page-extra:
    find: "pages >= p"
    replace: "pages > p"
    ru: "Достаточно напечатать ровно p страниц, а вы ждёте ещё одну."
    en: "Exactly p pages are enough, but you wait for one more."
  part-pages:
    find: "seconds // x"
    replace: "seconds / x"
    ru: "Вы складываете недопечатанные страницы разных принтеров. Считаются только целые."
    en: "You add up unfinished pages from different printers. Only whole pages count."
seeds: {"numbers":"0 10000 1 2","groups":{"secret":"e0 a2.29 a1.0 a2.5 a2.3 a40.49 a40.45 a3.4 a3.21 a4.31 a3.43 e3 a4.13+62 a4.14 a2.7 c61 a1000.34 c47 a2.7+99 a1.4+18 a8.45 c148 a6.10 a6.13 c119 c36+116 c36 a1000.26 a6.53 c71 c18 c1 a8.18 a8.14 a1000.33 c85 c25 e2 a12.27 c111 c116 c85+87 a1000.43 a1000.43+72 c142 a8.55 e5 a1000.65 a40.40 a40.40+93 a40.40+109 a40.15 e4 a40.30 a40.30+144 a40.30+48 a12.28+95 a12.28 a12.28+31 a40.0+65 a40.0 a40.0+1 a40.0+33 a40.16 a1000.45 a1000.40 a1000.3+137 a1000.3 a1000.60 e10 e13 e11 e15 e14 e8 e9 e6 e12 e7"}}
tests_sha256: "ff45878e3a35fe35d5fcb2902e9a4c4fd0ba2a50f74c6a67ec4a48efb5114859"
