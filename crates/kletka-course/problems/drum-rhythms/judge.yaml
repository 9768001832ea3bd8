number: 809
rating: 1000
tags: [recursion, brute-force]
time_limit: 1
solution: solution.py
input: |
  n: 1..15
examples:
  - {input: "4", output: "1111\n112\n121\n211\n22"}
  - {input: "1", output: "1"}
mistakes:
  overshoots:
    find: "rest == 0:\n        print(rhythm)\n        return\n    play(rhythm + \"1\", rest - 1)\n    if rest >= 2:\n        play"
    replace: "rest <= 0:\n        print(rhythm)\n        return\n    play(rhythm + \"1\", rest - 1)\n    play"
    ru: "Некоторые ритмы длиннее такта. Если осталась одна доля, длинная нота уже не помещается."
    en: "Some rhythms overrun the bar. With one beat left, a long note no longer fits."
  long-note-not-last:
    find: "rest >= 2"
    replace: "rest > 2"
    ru: "Пропали ритмы, которые кончаются длинной нотой. Двух оставшихся долей для неё достаточно."
    en: "The rhythms that end in a long note are missing. Two remaining beats are enough for one."
  grows-leftwards:
    find: "rhythm + \"1\", rest - 1)\n    if rest >= 2:\n        play(rhythm + \"2\""
    replace: "\"1\" + rhythm, rest - 1)\n    if rest >= 2:\n        play(\"2\" + rhythm"
    ru: "Ритмы верные, но порядок не словарный. Выбирайте ноты от первой к последней и дописывайте их справа."
    en: "The rhythms are right, but not in dictionary order. Choose the notes from first to last, and add them on the right."
seeds: {"numbers":"0 1 2","texts":["1","2"],"groups":{"secret":"e0 e15 a1.2 a2.10 e12 e6 a4.37 a1.12 a1.16 a2.1 e8 e5 a3.16 e11 e2"}}
tests_sha256: "1b83628f9eeb240dc6182b4bc302d0c718340dbc40ceddc105d9b7a1e36f4e35"
