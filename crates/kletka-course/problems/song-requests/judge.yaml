number: 702
rating: 580
tags: [arrays]
aliases: [Элемент по номеру]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  t[n]: 1..600
  m: 1..100
  song[m]: 1..n
examples:
  - {input: "4\n180 200 95 240\n2\n3 1", output: "275"}
  - {input: "3\n100 150 120\n4\n2 2 3 2", output: "570"}
extra_tests:
  - like: |
      n: 100..100
      t[n]: 500..600
      m: 100..100
      song[m]: 95..100
mistakes:
  next-song:
    in: solution.pas
    find: "t[k - 1]"
    replace: "t[k]"
    ru: "Вместо заказанной песни звучит следующая. Номера начинаются с единицы, а индексы вашего массива — с нуля."
    en: "You play the song after the one requested. The numbers start at 1, but your indices start at 0."
  adds-numbers:
    find: "t[k - 1]"
    replace: "k"
    ru: "Вы складываете номера песен. По номеру нужно найти в массиве длительность."
    en: "You add up the song numbers. Use each number to look up a length in the array."
  repeats-once:
    find: "in songs"
    replace: "in set(songs)"
    ru: "Песня звучит столько раз, сколько её заказали, а у вас она учтена только однажды."
    en: "A song is played as often as it is requested, but you count it only once."
seeds: {"numbers":"0 99 1","groups":{"secret":"e0 a1.0 e2 a3.3 a3.3+13 a3.3+77 a3.3+33 a2.22+62 a2.22+66 a2.22 a2.22+14 a2.22+10 a40.45+103 a40.45+59 a40.45 a3.11 a2.1 a2.10 a2.28 c51 a3.40 a40.27 a3.2 a3.31 a8.42 c14 a4.43 a3.49 a6.3 a4.10 c2 e3 a4.52 e5 c116 a6.27 a1000.4 c80 c88 c32 a1000.52 a4.18 c106 a4.26 c71 a40.43 a6.19 c41 e4 a12.17 c147 a8.10 a1000.20 a8.34 a6.35 c125 a6.51 a8.26 a40.3 a8.2 a1000.12 a12.33 a12.9 a12.1 a40.11 a40.35 e17 a1000.44 a1000.36 e16 a1000.68 e10 e13 e11 e15 e14 e8 e9 e6 e12 e7"}}
tests_sha256: "be34794720cf6c9193d9e0d10e2da0065291ca50238a995448fb3fec57e6fe9a"
