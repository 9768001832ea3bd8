number: 1406
rating: 1500
tags: [dynamic-programming]
aliases: [динамика с состоянием]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  repeat n: a: 1..100, b: 1..100, c: 1..100
examples:
  - {input: "2\n5 4 1\n9 2 3", output: "13"}
  - {input: "3\n1 2 7\n1 2 7\n1 2 7", output: "16"}
extra_tests:
  - "1\n1 2 3"
  - "1\n1 3 2"
  - "100\n54 12 92\n61 75 85\n61 92 54\n14 63 96\n100 42 60\n61 85 41\n70 24 3\n86 18 20\n20 100 34\n62 94 46\n77 73 98\n29 86 82\n1 44 1\n49 53 9\n93 5 44\n72 26 69\n57 86 94\n95 12 19\n22 40 25\n46 36 77\n98 41 77\n9 28 99\n58 58 82\n30 37 32\n1 31 53\n21 97 64\n34 51 96\n85 34 79\n9 49 51\n95 44 76\n26 33 81\n55 97 58\n16 73 94\n34 1 80\n41 83 84\n31 9 96\n42 34 40\n41 46 68\n58 34 85\n81 89 59\n30 53 90\n98 49 79\n23 51 59\n86 39 83\n71 29 77\n27 4 95\n43 12 74\n67 39 100\n67 27 62\n4 72 18\n92 18 96\n16 73 61\n66 72 91\n14 94 85\n7 14 23\n52 71 49\n5 6 37\n93 19 92\n48 39 34\n73 39 23\n68 55 80\n14 54 35\n64 42 86\n88 44 65\n50 1 68\n26 80 39\n55 25 56\n31 91 33\n95 69 28\n16 25 24\n46 58 67\n1 60 50\n21 77 36\n54 76 68\n87 83 90\n13 35 66\n70 26 20\n94 94 19\n17 55 7\n24 28 96\n36 62 78\n33 96 10\n88 41 69\n37 54 5\n56 39 12\n1 39 48\n63 92 67\n69 56 31\n75 7 79\n69 35 23\n49 10 28\n96 91 82\n35 89 85\n49 61 64\n87 48 37\n10 30 77\n85 73 81\n50 56 59\n31 10 35\n62 64 91"
mistakes:
  overwrites-yesterday:
    find: "x, y, z = a + max(y, z), b + max(x, z), c + max(x, y)"
    replace: "x = a + max(y, z)\n    y = b + max(x, z)\n    z = c + max(x, y)"
    ru: "Вчерашняя сумма затирается раньше времени, и в один день попадает несколько занятий."
    en: "Yesterday's total is overwritten too soon, so several sessions land on one day."
  wrong/greedy.py:
    ru: "Каждый день выбирается лучший из доступных кружков, но такой выбор может отнять ещё лучшее занятие завтра."
    en: "The best available club is chosen each day, but that may rule out an even better session tomorrow."
seeds: {"numbers":"0 1","groups":{"secret":"e0 a2.4 a3.27 c120 a1.4+17 c61 a1.0 a1.12 a1000.29 c78 e2 a2.30 a8.10 a6.42 a3.19 a3.51 a2.12 a40.45 c43 c103 c51 a2.21 a6.18 a3.2 a3.43 c26 c86 c129 a4.10 a40.13 e3 c17 a8.27 a4.34 a1000.21 c147 a4.50 a8.18 a4.26 a4.2 c9 e5 a3.35 c111 a4.42 a6.50 a1000.37 c94 a6.10 a40.53 a12.35 a6.34 e4 a6.2 a8.44 a8.2 a12.27 a12.19 a8.52 a1000.5 a12.11 a12.3 a40.29 a40.21 a40.37 a1000.45 e10 a1000.61 a1000.53 a1000.69 e13 e11 e15 e8 e6 e9 e14 e12 e7"}}
tests_sha256: "561e25b6a33038d049c26880b5c058e0acede9b868b56dd1b5323628b6f2a9a8"
