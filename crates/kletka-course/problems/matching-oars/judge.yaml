number: 1102
rating: 950
tags: [sorting]
aliases: [Два ближайших числа, Closest pair of numbers]
time_limit: 1
solution: solution.py
input: |
  n: 2..10^4
  a[n]: 1..10^9
examples:
  - {input: "5\n30 12 50 27 18", output: "3"}
  - {input: "3\n8 1 8", output: "0"}
  - {input: "2\n100 1", output: "99"}
extra_tests:
  - "2\n1 1000000000"
  - "4\n1 10 20 21"
  - "59\n357100002 714200003 74000004 431100005 788200006 148000007 505100008 862200009 222000010 579100011 936200012 296000013 653100014 12900015 370000016 727100017 86900018 444000019 801100020 160900021 518000022 875100023 234900024 592000025 949100026 308900027 666000028 25800029 382900030 740000031 99800032 456900033 814000034 173800035 530900036 888000037 247800038 604900039 962000040 321800041 678900042 38700043 395800044 752900045 112700046 469800047 826900048 186700049 543800050 900900051 260700052 617800053 974900054 334700055 691800056 51600057 408700058 765800059 125600060"
  - like: |
      n: 10^4..10^4
      a[n]: 1..10^9 distinct
mistakes:
  two-shortest:
    find: "range(1, n - 1)"
    replace: "range(0)"
    ru: "Вы берёте два самых коротких весла. Но ближе всего друг к другу могут быть и длинные."
    en: "You take the two shortest oars. But two long ones may be closer to each other."
  last-pair-lost:
    find: "range(1, n - 1)"
    replace: "range(1, n - 2)"
    ru: "Цикл кончается слишком рано: два самых длинных весла вы не сравнили."
    en: "Your loop ends too soon: the two longest oars are never compared."
  all-pairs:
    find: "    best = min(best, a[i + 1] - a[i])"
    replace: "    for j in range(i + 1, n):\n        best = min(best, a[j] - a[i])"
    verdict: TLE
    ru: "Всех пар слишком много. После сортировки достаточно сравнить соседей."
    en: "There are too many pairs. After sorting it is enough to compare neighbours."
seeds: {"numbers":"0 10000 2 1","groups":{"secret":"e0 a3.17 a4.4 a1.1 a1.3 a1.0 c114 a2.9 a4.4+8 a3.3 a4.5 a6.27 a6.54 a3.24 a2.8 c140 c109 e3 a6.4 a1000.71 a4.35 c90 a3.42 a6.50 c61 c20 a1000.34+22 a1000.34 c145 c128 c3 c3+13 c3+109 c68 a8.18 a6.25 a4.20 a8.40 a3.55 c18 a2.17 c68+43 c78 a8.29 a40.24 c51 c17 a6.26 e2 c51+99 c35 a12.4 a12.25 a1000.21 c83 e5 a40.29 e4 a40.53 a40.53+69 a40.53+37 a40.51 a40.0+64 a40.0 a40.0+144 a1000.5 a1000.5+76 a1000.67 a1000.62 e10 e13 e11 e15 e14 e8 e9 e6 e12 e7"}}
tests_sha256: "071fde36aa5a02b344ffb1b356b9d2871751e3bc38d2766f110fdd9402cfd1ff"
