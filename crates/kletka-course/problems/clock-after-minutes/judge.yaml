number: 109
rating: 290
tags: [arithmetic]
aliases: [Электронные часы]
time_limit: 1
solution: solution.py
input: |
  n: 0..10^7
  try 60, 1440
examples:
  - {input: "135", output: "2 15"}
  - {input: "1440", output: "0 0"}
  - {input: "3005", output: "2 5"}
extra_tests:
  - "59"
  - "60"
  - "720"
  - "1439"
  - "1441"
  - "2880"
  - "3600"
mistakes:
  no-new-day:
    find: "n // 60 % 24"
    replace: "n // 60"
    ru: "Часов получилось 24 или больше. В каждую полночь их счёт начинается заново."
    en: "You have 24 hours or more. The hours start again from zero every midnight."
  twelve-hours:
    find: "% 24"
    replace: "% 12"
    ru: "Эти часы показывают от 0 до 23 часов: в час дня на них 13, а не 1."
    en: "This clock shows hours from 0 to 23: one in the afternoon is 13, not 1."
  days-in-minutes:
    find: "n % 60"
    replace: "n - hours * 60"
    ru: "Минут получилось больше 59: в них остались целые прошедшие сутки."
    en: "You have more than 59 minutes: the whole days that have passed are still in them."
seeds: {"numbers":"60 24","texts":[" "],"groups":{"secret":"e0 a1.6 a1.18 a1.0 a2.26 a3.56 a40.11 a6.33 a1.17 a2.20 a2.20+32 a2.20+96 e13 a3.33 a3.18+116 a3.18 a6.16 a1000.25 a1.1 a6.36 c76+138 c76 a2.17 a2.1 a2.7 a3.26 c91 c91+12 a1000.7 a6.20 c8 a8.39 a6.45 a8.54 c35 c83 c83+24 c83+72 c120 c91+60 c11 c11+95 c28 c135 c84 a40.33 c144 a6.1 a1000.55 a12.36 a1.1+133 c51 e9 c11+15 e15 a1000.69 a1000.69+41 c49 c70+13 c50 c77 c106 e12 a40.50 e6 a1000.3 a40.21 a1000.37 a1000.60 e8 e5 e14 a1000.62 e11 e2"}}
tests_sha256: "5e027ee3acf52e301b77edbf1826f921cb6ea44f1c1986c8782115839e5355e9"
