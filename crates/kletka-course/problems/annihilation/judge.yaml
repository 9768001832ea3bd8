number: 65795
rating: 1450
tags: [2d-arrays, processing-algorithms, implementation]
uuid: 7ea13f48-2704-4d5d-8da7-069df50300ed
time_limit: 4
examples:
  - input: |
      3
      1 2 3
      4 5 6
      7 8 9
      5 8 1
      6 0 4
      2 7 2
    output: "24 11"
  - input: |
      2
      1 2
      3 4
      2 9
      4 7
    output: "0 0"
  - input: |
      2
      1 2
      3 4
      5 4
      6 7
    output: "4 11"
mistakes:
  stops-at-once:
    in: solution.py
    find: "while cols and idle_steps < 4:"
    replace: "while cols and idle_steps < 1:"
    code: stops-too-early
    verdict: WA
    ru: Шаг без удалений — ещё не конец. После поворота матрицы коснутся другими сторонами, поэтому нужно дождаться четырёх таких шагов подряд.
    en: One step without a deletion is not the end. After a turn the matrices touch with other sides, so wait for four such steps in a row.
  idle-steps-add-up:
    in: solution.pas
    find: "if keptCount = height then idleSteps := idleSteps + 1 else idleSteps := 0;"
    replace: "if keptCount = height then idleSteps := idleSteps + 1;"
    code: counter-not-reset
    verdict: WA
    ru: Четыре шага без удалений должны идти подряд. После каждого удаления обнуляйте счётчик.
    en: The four steps without a deletion must come in a row. Reset the counter after every deletion.
  anticlockwise:
    in: solution.py
    find: "rows, cols = cols, kept[::-1]"
    replace: "rows, cols = cols[::-1], kept"
    code: wrong-turn
    verdict: WA
    ru: Матрицы поворачиваются не в ту сторону. При повороте по часовой стрелке верхняя строка становится правым столбцом.
    en: The matrices turn the wrong way. In a clockwise turn the top row becomes the right column.
  short-sums:
    in: solution.pas
    find: "sum: longint;"
    replace: "sum: smallint;"
    code: sum-overflow
    verdict: WA
    ru: Сумма может достигать миллиарда и не помещается в 16 бит. Используйте longint.
    en: A sum can reach a billion, which does not fit in 16 bits. Use longint.
tests_sha256: 8478cca6b81b9805577fbabfb94acc9d3c05d1e124afafe2aa2c418d1a53b7e8
