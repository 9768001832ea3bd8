number: 1204
rating: 1200
tags: [prefix-sums]
aliases: [Отрезок с максимальной суммой, Maximum subarray sum, Kadane]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
  a[n]: -10^9..10^9
examples:
  - {input: "7\n2 -5 4 -1 3 -7 5", output: "6"}
  - {input: "3\n-4 -2 -9", output: "-2"}
extra_tests:
  - "1\n-1000000000"
  - like: |
      n: 500..1000
      a[n]: -10^9..-10^8
mistakes:
  empty-segment:
    find: "best = a[0]"
    replace: "best = 0"
    ru: "Отрезок не может быть пустым. Что будет, если все числа отрицательны?"
    en: "The segment may not be empty. What if all the numbers are negative?"
  from-first-only:
    find: "    lowest = min(lowest, prefix)\n"
    replace: ""
    ru: "Вы рассматриваете только отрезки, которые начинаются с первого числа."
    en: "You consider only segments that start with the first number."
  stops-at-minus:
    find: "lowest = min(lowest, prefix)"
    replace: "lowest = prefix if x < 0 else lowest"
    ru: "Вы обрываете отрезок на каждом отрицательном числе. Иногда небольшой убыток стоит перетерпеть."
    en: "You end the segment at every negative number. A small loss is sometimes worth putting up with."
seeds: {"numbers":"0 100000 1","groups":{"secret":"e0 a1.9 a1.3 a1.0 a1.2 a3.52 a2.30 a2.37 a3.37 a2.15 a1.7+150 a2.25 a4.41 a1.7 a4.3 a3.21 a4.54 a2.17 a8.19+137 a8.19 a8.19+57 a3.24 a4.14 c84 a3.9 c56 c142 e2 e1 a6.6 a6.6+111 c112 a1000.20 a6.40 c10 c80 c45 a6.44 a8.37 a6.43 c75 a8.20 a40.24 a40.24+16 a12.16+12 a12.16+124 a12.16 a12.30 c113 a1000.6 e5 a12.25 e4 e3 a40.17 a40.0+116 a40.0 a40.0+84 a40.34 a40.12 a1000.28 a1000.63 a1000.63+56 a1000.35 a1000.69 a1000.54 a1000.54+39 a1000.54+151 a1000.60 a1000.54+87 e13 e15 e14 e8 e9 e6 e12 e7 e11 e10"}}
tests_sha256: "72ea792ef39f4af3658de8b93867e12e395eab1321e4894e76287f0d7986ba91"
