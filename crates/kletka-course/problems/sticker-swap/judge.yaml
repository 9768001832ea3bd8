number: 904
rating: 890
tags: [sets]
aliases: [Пересечение множеств, Intersection of sets]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: 1..10^9
  m: 1..1000
  b[m]: 1..10^9
examples:
  - {input: "6\n1 2 4 7 9 4\n4\n7 5 2 7", output: "2 3 1"}
  - {input: "2\n8 8\n3\n8 8 8", output: "1 0 0"}
extra_tests:
  - "2\n1 2\n2\n3 4"
  - "3\n1 2 3\n1\n2"
  - "1\n2\n3\n3 2 1"
  - like: |
      n: 500..1000
      a[n]: 999999000..10^9
      m: 500..1000
      b[m]: 999999000..10^9
  - like: |
      n: 5..30
      a[n]: 1..20
      m: 5..30
      b[m]: 1..20
mistakes:
  copies-in-totals:
    find: "len(a) - both, len(b) - both"
    replace: "n - both, m - both"
    ru: "Повторные наклейки считаются как новые виды. Вычитать нужно из числа разных наклеек, а не из числа всех."
    en: "Spare copies are counted as new kinds. Subtract from the number of different stickers, not from the number of all."
  copies-in-common:
    find: "a = set(map(int, input().split()))"
    replace: "a = list(map(int, input().split()))"
    ru: "Наклейка, которая есть у Миши в нескольких экземплярах, считается несколько раз. Уберите повторы из обеих коллекций."
    en: "A sticker of which Misha has several copies is counted several times. Remove the repeats from both collections."
  common-not-removed:
    find: "len(a) - both, len(b) - both"
    replace: "len(a), len(b)"
    ru: "Второе и третье числа должны учитывать только те виды, которых у друга нет."
    en: "The second and third numbers must count only the kinds that the friend does not have."
seeds: {"numbers":"1 0","texts":[" "," "],"groups":{"secret":"e0 a1.3 a1.0+35 a1.0 a2.0 c48 c133 a4.51 a2.3 a2.15 a3.19 a3.32 a2.16 a2.2 a4.29 c133+122 a3.25+16 a3.25+64 a3.25 a3.4 e3 c146 a3.26 a1000.19 a6.27 a6.27+95 a40.1 a3.53 a6.12 a4.34+82 a4.34+66 a4.34 c14 a3.7 a6.26 c64 a8.19 a6.10 c57+60 a4.36 c32 a6.26+46 c121 e2 a6.7 c56 c111 a8.12 c83 a3.25+80 a8.20 a8.32 a8.32+7 c129 e5 a40.7 c9 a12.5 e4 c111+11 a8.44 a40.40 a1000.37 a40.26 a40.15 a40.55 a40.16 a1000.18 e10 a1000.28 e17 e16 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "ba1ee52d465a1f29e74af5d949c8ed563af1f3c02f6089b2c26083eadc9d8d8d"
