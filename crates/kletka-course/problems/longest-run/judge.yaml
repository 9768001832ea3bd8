number: 415
rating: 720
tags: [sequences, loops]
aliases: [Максимальное число идущих подряд равных элементов, Самая длинная серия]
time_limit: 1
solution: solution.py
input: |
  repeat 1..1000 until 0: x: 1..30000
examples:
  - {input: "2\n2\n5\n5\n5\n2\n2\n7\n0", output: "3"}
  - {input: "4\n1\n1\n0", output: "2"}
  - {input: "8\n3\n8\n0", output: "1"}
extra_tests:
  - "300\n300\n300\n300\n7\n7\n9\n9\n9\n0"
  - like: |
      repeat 900..1000 until 0: x: 29999..30000
  - like: |
      repeat 10..30 until 0: x: 1..2
mistakes:
  wrong/last_run_lost.py:
    ru: Не учтён участок в самом конце нити. После него нет бусины другого цвета, и рекорд не обновляется.
    en: The stretch at the very end of the string is missed. No bead of another colour follows it, so your record is never updated.
  run-not-reset:
    find: "    else:\n        run = 1\n"
    replace: "    elif run == 0:\n        run = 1\n"
    ru: Длины разных участков складываются. Когда цвет меняется, счёт нужно начинать заново.
    en: The lengths of different stretches are being added together. When the colour changes, the count must start again.
  counts-pairs:
    find: "run = 1"
    replace: "run = 0"
    ru: Ответ на единицу меньше верного. Бусина нового цвета — это уже участок длиной 1.
    en: Your answer is one too small. A bead of a new colour is already a stretch of length 1.
  prints-last-run:
    find: "print(best)"
    replace: "print(run)"
    ru: Выводится длина последнего участка, а нужен самый длинный. Храните рекорд отдельно.
    en: You print the length of the last stretch, not the longest. Keep the record separately.
seeds: {"numbers":"0 1","groups":{"secret":"e0 a1.0 a2.11 c115 a3.15 a4.4 a3.46 c84 a2.2 a2.33 a4.52 a2.17 a1000.33 a3.10 a3.10+31 e2 a1000.4 c44 c69 e3 a1000.52 c37 c19 a6.12 a40.27 a4.2 a3.31 a4.37 a4.35+100 a6.1 a6.17 a1000.14 a8.49 c98 a4.26 a8.48+6 c40+155 c143 c124 c52 c5 a8.18 a1000.21 a1000.72 e5 a8.33 a6.39 a6.43 a8.2 a12.19 a8.20+138 a1000.66 a12.25 e4 a12.4 a8.4 a12.18+62 a8.21 a12.6 a40.20 a40.50 a40.35 a40.12 a40.8 a1000.38 a1000.63+35 a1000.63+115 a1000.63+51 e10 e13 e11 a1000.3+85 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "f23b41e0d3dc6e2869a790d20ddf662784e9d2cd3ca7d04463a5783775819c6d"
