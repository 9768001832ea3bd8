number: 808
rating: 930
tags: [recursion]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5, k: 2..100
examples:
  - {input: "11 3", output: "4"}
  - {input: "9 4", output: "3"}
  - {input: "20 4", output: "8"}
extra_tests:
  - "100000 2"
  - "65537 2"
  - "65536 2"
  - "100 100"
  - "101 100"
  - "51201 100"
  - "51199 99"
  - "1 2"
  - like: |
      n: 3..200, k: 2..6
mistakes:
  fewest-groups:
    find: "print(groups(n, k))"
    replace: "print((n + k - 1) // k)"
    ru: "Вы нашли наименьшее возможное число групп. Но туристов делят пополам, и групп может выйти больше."
    en: "You have found the fewest groups possible. But the tourists are split in halves, which may give more."
  tourist-lost:
    find: "n - half"
    replace: "half"
    ru: "При делении нечётной группы пропадает один человек. Её части не равны."
    en: "One person goes missing when an odd group is split. Its two parts are not equal."
  full-group-split:
    find: "n <= k"
    replace: "n < k"
    ru: "Группу ровно из k человек делить уже не нужно."
    en: "A group of exactly k people need not be split."
seeds: {"numbers":"1 2","groups":{"secret":"e0 a4.14 a1.6 a3.45 a2.14 a6.31 a2.2 a1.1 a40.45+35 c68 c62+79 a1.0 a6.23 e13 a1000.48 a1000.17 a40.45+19 a3.14 a4.15 c15 a40.45+3 a3.55 a2.33 c13 a12.4+53 a1.14+152 a12.11 a3.33 a1.16 a4.50 c83 a8.46 a12.34 a12.21 a4.49 a4.2+42 a8.26 a8.2 a8.24 a40.46 a12.26+13 a12.26+109 a12.10 a6.29+62 a1000.1 a40.45+99 c67 a1000.28 a1000.15 a6.51 a40.22 c148 c98 c49 a12.33 a2.26 a40.33 e9 e6 a8.44 a8.54 e15 a1000.41 a1000.57 a12.4+133 e12 a40.47 a40.12 e8 a1000.22 e5 a1000.70 e14 e11 e2"}}
tests_sha256: "87c4c510de4e6a0c4dc4a26946f01259afb60fd1f71a0049bfaa27a66e5c410a"
