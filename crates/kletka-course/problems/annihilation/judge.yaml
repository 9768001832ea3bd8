number: 65795
rating: 1000
tags: [2d-arrays, processing-algorithms, implementation]
tests_sha256: 8478cca6b81b9805577fbabfb94acc9d3c05d1e124afafe2aa2c418d1a53b7e8
mistakes:
  wrong_answer/stops_at_once.py:
    code: stops-too-early
    ru: Шаг без удалений — ещё не конец. После поворота матрицы коснутся другими сторонами, поэтому нужно дождаться четырёх таких шагов подряд.
    en: One step without a deletion is not the end. After a turn the matrices touch with other sides, so wait for four such steps in a row.
  wrong_answer/idle_steps_add_up.pas:
    code: counter-not-reset
    ru: Четыре шага без удалений должны идти подряд. После каждого удаления обнуляйте счётчик.
    en: The four steps without a deletion must come in a row. Reset the counter after every deletion.
  wrong_answer/anticlockwise.py:
    code: wrong-turn
    ru: Матрицы поворачиваются не в ту сторону. При повороте по часовой стрелке верхняя строка становится правым столбцом.
    en: The matrices turn the wrong way. In a clockwise turn the top row becomes the right column.
  wrong_answer/short_sums.pas:
    code: sum-overflow
    ru: Сумма может достигать миллиарда и не помещается в 16 бит. Используйте longint.
    en: A sum can reach a billion, which does not fit in 16 bits. Use longint.
