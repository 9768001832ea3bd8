number: 1403
rating: 1320
tags: [dynamic-programming]
aliases: [без двух соседних]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  a[n]: 1..1000
examples:
  - {input: "3\n4 5 4", output: "8"}
  - {input: "4\n7 1 2 6", output: "13"}
extra_tests:
  - "1\n5"
  - "2\n9 1"
  - "2\n1 9"
  - "7\n9 1 1 9 1 1 9"
  - "100\n242 311 106 739 406 491 159 93 69 21 412 563 940 297 820 784 61 228 533 550 369 284 799 177 847 109 269 220 966 950 27 849 657 827 267 820 279 199 169 318 297 643 889 750 984 876 869 902 382 89 866 621 346 688 398 519 255 183 254 485 287 92 968 958 838 887 965 561 861 308 8 931 299 587 722 904 320 869 784 521 200 424 434 614 296 442 463 166 239 313 266 833 817 45 84 48 474 642 288 532"
mistakes:
  every-other-day:
    find: "print(best[n])"
    replace: "print(max(sum(a[::2]), sum(a[1::2])))"
    ru: "Сравниваются только чётные и нечётные дни, а иногда выгодно пропустить два дня подряд."
    en: "Only the odd and the even days are compared, but it sometimes pays to miss two days running."
  first-day-lost:
    find: "best[1] = a[1]"
    replace: "best[1] = 0"
    ru: "Не задано начальное значение, и выручка первого дня потеряна."
    en: "The starting value is not set, so the first day's takings are lost."
seeds: {"numbers":"0 100 1 2","groups":{"secret":"e0 a1.0 c90 a2.11 a2.14 a3.46 c11 a2.25 e2 c31 a2.2 c103 a3.11 a1000.14 a3.2 a3.21 a3.34 a4.31 a4.10 e3 a4.53 a8.27 a4.40 a6.5 c50 a6.48 c62 c134 a4.1 c71 e5 a8.18 a40.13 a1000.6 c112 a6.21 a8.1 c22 a6.13 a4.20 c40 c82 c147 a1000.65 a6.30 a12.35 a1000.56 a40.54 c124 a6.39 a8.9 a12.19 e4 a8.36 a8.44 a12.27 a1000.32 a8.52 a12.11 a12.3 a40.29 a40.46 a40.21 a40.37 a40.5 a1000.48 a1000.23 e10 a1000.74 e13 e11 a1000.40 e15 e14 e8 e9 e6 e12 e7"}}
tests_sha256: "a1f3dabd92df09cb082c90ed22514d4239e7cd66658cc1b34cb00b3130c26bac"
