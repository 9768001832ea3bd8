number: 807
rating: 880
tags: [recursion]
time_limit: 1
solution: solution.py
input: |
  n: 1..10
examples:
  - {input: "3", output: "1 2 1 3 1 2 1"}
  - {input: "1", output: "1"}
  - {input: "4", output: "1 2 1 3 1 2 1 4 1 2 1 3 1 2 1"}
mistakes:
  order-of-drawing:
    find: "    marks(n - 1)\n    print(n, end=\" \")"
    replace: "    print(n, end=\" \")\n    marks(n - 1)"
    ru: "Самый высокий штрих у вас идёт первым. Слева от него лежит целая половина линейки."
    en: "Your tallest mark comes first. A whole half of the ruler lies to its left."
  stops-early:
    find: "n == 0"
    replace: "n == 1"
    ru: "Пропали штрихи высотой 1: рекурсия останавливается на шаг раньше."
    en: "The marks of height 1 are missing: the recursion stops one step too soon."
  left-half-only:
    find: "\" \")\n    marks(n - 1)"
    replace: "\" \")"
    ru: "Вы размечаете только левую половину. Рекурсивных вызовов должно быть два."
    en: "You mark only the left half. There should be two recursive calls."
seeds: {"numbers":"0 1","texts":[" "],"groups":{"secret":"e0 e15 a1.2 e6 a2.2 a2.8 e8 e5 e11 e2"}}
tests_sha256: "bf19bd9bed3c3fa27e79e64d6933baca11988233ed9a606510af097667ad74ce"
