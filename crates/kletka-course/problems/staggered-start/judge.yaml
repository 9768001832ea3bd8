number: 802
rating: 690
tags: [functions, conditions]
time_limit: 1
solution: solution.py
input: |
  h1: 0..23, m1: 0..59, s1: 0..59
  h2: h1..23, m2: 0..59, s2: 0..59
  where h2*3600 + m2*60 + s2 > h1*3600 + m1*60 + s1
  h3: 0..23, m3: 0..59, s3: 0..59
  h4: h3..23, m4: 0..59, s4: 0..59
  where h4*3600 + m4*60 + s4 > h3*3600 + m3*60 + s3
examples:
  - {input: "10 0 0\n10 25 30\n10 1 0\n10 26 10", output: "2"}
  - {input: "9 59 50\n10 0 10\n12 0 0\n12 0 20", output: "0"}
  - {input: "11 0 0\n11 59 59\n8 30 0\n9 30 0", output: "1"}
extra_tests:
  - "6 44 35\n6 54 35\n6 50 0\n6 59 59"
  - "3 30 56\n3 40 56\n0 47 49\n0 57 49"
  - "2 29 28\n2 30 27\n4 30 16\n4 31 16"
  - "3 48 43\n14 55 23\n7 17 40\n18 24 19"
  - "8 21 29\n8 22 28\n8 52 22\n8 53 21"
  - "7 6 30\n9 8 10\n9 0 39\n11 2 20"
  - "3 29 58\n14 36 38\n7 19 50\n18 26 29"
  - "8 49 51\n8 50 50\n4 15 47\n4 16 46"
  - "12 45 51\n12 46 50\n4 51 22\n4 52 22"
  - "7 25 16\n18 31 56\n8 38 5\n19 44 44"
  - "2 4 13\n4 5 53\n12 4 7\n14 5 47"
  - "1 46 7\n2 46 6\n1 8 54\n2 8 54"
  - "11 17 23\n13 19 3\n6 52 0\n8 53 39"
  - "12 1 49\n12 2 48\n1 3 24\n1 4 23"
  - "4 16 2\n5 16 1\n12 35 5\n13 35 5"
  - "0 0 0\n23 59 59\n0 0 1\n23 59 59"
  - "0 0 0\n9 0 0\n0 0 0\n10 0 0"
  - "1 0 0\n20 0 0\n1 0 0\n3 0 0"
mistakes:
  finish-only:
    find: "finish - start"
    replace: "finish"
    ru: "У вас побеждает тот, кто раньше финишировал. Но стартовали лыжники в разное время."
    en: "Your winner is whoever finishes earlier. But the skiers start at different times."
  start-minus-finish:
    find: "finish - start"
    replace: "start - finish"
    ru: "Побеждает более медленный. Проверьте, что из чего вычитается и в каком порядке читаются моменты."
    en: "The slower skier wins. Check which time you subtract from which, and the order in which you read them."
  short-hour:
    find: "3600"
    replace: "360"
    ru: "Ответ портится, когда за время гонки меняется час. Сколько секунд в часе?"
    en: "Your answer goes wrong when the hour changes during a race. How many seconds are there in an hour?"
  no-draw:
    find: "first < second"
    replace: "first <= second"
    ru: "При равном времени нужно вывести 0."
    en: "For equal times, print 0."
seeds: {"numbers":"3600 60 1 2 0","groups":{"secret":"e0 a2.32 a3.13 a2.12 c129 a1000.38+57 a2.30 a1000.38 a1000.9 a2.11 a3.15 a2.18 a6.16 a8.48 a3.54 a8.49 a2.16 c143 c82 a1.17 c81 a1.1 c105 c49 c105+83 a8.17 c98 a6.36 c61 a1000.20+72 c134 a2.16+76 a1.16 a4.36 c37 a1000.64 a4.13+39 a4.13 c12 a4.55 a1.0 a1000.71 a6.11 c106 a12.34 a1000.29 a4.2 e13 a3.40 a8.13 e5 e15 e11 e2 e6 a12.19 e14 e9 a40.18 a40.51 a40.35 e12 a40.28 e8 a6.43 a40.54 a2.16+108 a8.54 a4.35 e7 a2.16+60 a3.35+132 a3.35 a1000.35 a40.16 a3.16 a4.41+122 e4"}}
tests_sha256: "774c6224e0d081014b50724d0710aa001ed69fe521318b0f5c93c78fd1b64d84"
