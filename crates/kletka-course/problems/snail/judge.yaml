number: 114
rating: 400
tags: [arithmetic]
aliases: [Улитка]
time_limit: 1
solution: solution.py
input: |
  h: 2..10^5
  a: 1..h-1
  b: 0..a-1
examples:
  - {input: "8\n4\n2", output: "3"}
  - {input: "9\n4\n2", output: "4"}
  - {input: "10\n9\n8", output: "2"}
extra_tests:
  - "100000\n1\n0"
  - "100000\n99999\n99998"
  - "100000\n2\n1"
  - "100000\n99999\n0"
  - "100000\n50000\n49999"
  - "10\n3\n2"
  - "20\n7\n3"
  - like: |
      h: 1000..10^5
      a: 2..100
      b: 0..a-1
mistakes:
  slides-on-last-day:
    find: "(rest + step - 1) // step + 1"
    replace: "(h + step - 1) // step"
    ru: "Вы смотрите, где улитка окажется после ночи. Но цели она достигает днём, и последней ночи уже не будет."
    en: "You look at where the snail is after each night. But it reaches its goal by day, and the last night never comes."
  rounded-down:
    find: "(rest + step - 1) // step"
    replace: "rest // step"
    ru: "Иногда улитке чуть-чуть не хватает до цели, а вы уже заканчиваете счёт. Проверьте, в какую сторону округляется деление."
    en: "Sometimes you stop counting while the snail is still just short of its goal. Check which way your division rounds."
  first-day-lost:
    find: "// step + 1"
    replace: "// step"
    ru: "Ответ на единицу меньше нужного. Похоже, вы посчитали ночи, а дней на один больше."
    en: "Your answer is one too small. You seem to have counted the nights, and there is one more day than that."
seeds: {"numbers":"1","groups":{"secret":"e0 a1.15 a6.38 a12.5 a1.0 a2.7 e13 c13 a3.38 a8.1 a1000.7 a4.49 c48 c28 a3.49 a3.23 a40.11 c135 c81 a4.26 a6.8 c94 a12.20 a40.23+82 a40.23+150 a40.23+66 a40.23 a40.23+10 a40.23+106 a1000.14+9 a1000.14+153 a1000.14 a1000.14+77 a1000.14+41 a1000.14+109 a1000.14+37 a1000.14+49 a1000.14+33 a40.55 a40.17+88 a40.17+116 a40.17+120 a40.17 a40.17+104 a40.17+48 a40.17+76 a40.17+72 a40.17+100 a40.17+8 c120 a40.22 c62+35 c62+103 c62+107 c62+27 c62 c62+83 c62+3 c62+127 c69 e9 e6 a1000.21 e11 e14 e15 a8.47 a8.18 a1000.43 e12 e5 a1000.68 a40.34 e8 e2"}}
tests_sha256: "2e69bbd31b4e0540aaa2e49c4a7131be569cce0abbc8c87663a531bcb95e220c"
