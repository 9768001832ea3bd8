number: 412
rating: 620
tags: [sequences, loops]
aliases: [Количество элементов больше предыдущего]
time_limit: 1
solution: solution.py
input: |
  repeat 1..1000 until 0: x: 1..30000
examples:
  - {input: "3\n5\n5\n2\n4\n7\n0", output: "3"}
  - {input: "10\n0", output: "0"}
mistakes:
  counts-equal:
    find: "x > previous"
    replace: "x >= previous"
    ru: Посчитаны и дни, когда результат повторился. Наклейка положена, только если он стал строго больше.
    en: You also count days when the result stayed the same. A sticker is earned only when it is strictly greater.
  counts-the-first:
    find: "previous = int(input())"
    replace: "previous = 0"
    ru: Ответ на единицу больше верного. Первый день сравнивать не с чем, и наклейки за него не бывает.
    en: Your answer is one too large. The first day has nothing to be compared with and never earns a sticker.
  compares-with-record:
    find: "    previous = x"
    replace: "        previous = x"
    ru: Результат сравнивается с рекордом, а нужно — со вчерашним. Предыдущее число обновляется на каждом шаге, даже неудачном.
    en: You compare each result with the record instead of yesterday's. The previous number changes at every step, even on a bad day.
  compares-with-first:
    find: "    previous = x\n"
    replace: ""
    ru: Все числа сравниваются с самым первым. Перед чтением нового числа запоминайте текущее.
    en: Every number is compared with the very first. Remember the current number before you read a new one.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.0 c145 a3.50 a2.3 c115 a2.16 c90 a4.17 a2.2 a1000.34+152 a3.1 a3.25 c70 a8.19 a1000.41 a8.19+127 e2 a3.5 e3 c141 a3.7 c85+82 a4.9+55 a6.12 a4.9 a4.9+7 a4.32 a4.42 c112 c35 a1000.59 a6.46 a8.1 a6.23 a40.24 a4.45 a3.23 a4.26 c50+51 a6.49 a40.39+30 c50 c28 a1000.21 a1000.22 a1000.72 a8.26 a40.43 e5 a8.7 a40.7 a12.32 a6.34 c83 a12.23 a8.55 e4 a12.10 a12.6 a1000.5 a8.54+20 a40.32 a40.18 a40.5 a1000.15 e10 a1000.75 a1000.53 a1000.36 e13 e11 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "d4cef87de62bf220a8c362cfbb40e3aaeb4382bd4b6a26614d7ff41ca83b1a13"
