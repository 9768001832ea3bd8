number: 42449
rating: 1000
tags: [2d-arrays]
origin:
  ru: informatics.msk.ru, задача 365
  en: informatics.msk.ru, problem 365
uuid: 386d83f0-5754-400b-8de1-846392f0569e
examples:
  - input: "2"
    output: " 12 11 10  9 24\n 13  2  1  8 23\n 14  3  0  7 22\n 15  4  5  6 21\n 16 17 18 19 20"
mistakes:
  spaces-between:
    in: solution.py
    find: "print(\"\".join(f\"{number:3}\" for number in line))"
    replace: "print(*line)"
    code: field-width
    verdict: WA
    ru: Каждое число должно занимать ровно три позиции, без разделителей. Выводите его как f"{x:3}" в Python, x:3 в Паскале или через setw(3) в C++.
    en: Each number must take exactly three characters, with no separator. Print it as f"{x:3}" in Python, x:3 in Pascal, or with setw(3) in C++.
  space-before-each:
    in: solution.pas
    find: "write(table[row, col]:3);"
    replace: "write(' ', table[row, col]:2);"
    code: space-before-long-number
    verdict: WA
    ru: Перед трёхзначным числом пробел не ставится, даже если оно слипается с соседним.
    en: A three-digit number has no space before it, even though it then touches its neighbour.
  clockwise:
    in: solution.pas
    find: "dCol: array[0..3] of longint = (0, -1, 0, 1);"
    replace: "dCol: array[0..3] of longint = (0, 1, 0, -1);"
    code: wrong-turn
    verdict: WA
    ru: Спираль закручена не в ту сторону. После первого шага вверх она идёт влево.
    en: The spiral winds the wrong way. After its first step up, it goes left.
  wrong/last_run_too_long.py:
    verdict: WA
    ru: Последний отрезок спирали на шаг короче, чем положено по правилу. Останавливайтесь, как только записано последнее число.
    en: The last run of the spiral is one step shorter than the pattern says. Stop as soon as the last number is written.
tests_sha256: 24c813f76a3f418520a9a029a70aea6228ffd01225ceb2733d35667a09f20a16
