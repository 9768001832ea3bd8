number: 42449
rating: 800
tags: [2d-arrays]
origin:
  ru: informatics.msk.ru, задача 365
  en: informatics.msk.ru, problem 365
tests_sha256: 24c813f76a3f418520a9a029a70aea6228ffd01225ceb2733d35667a09f20a16
mistakes:
  wrong_answer/spaces_between.py:
    code: field-width
    ru: Каждое число должно занимать ровно три позиции, без разделителей. Выводите его как f"{x:3}" в Python, x:3 в Паскале или через setw(3) в C++.
    en: Each number must take exactly three characters, with no separator. Print it as f"{x:3}" in Python, x:3 in Pascal, or with setw(3) in C++.
  wrong_answer/space_before_each.pas:
    code: space-before-long-number
    ru: Перед трёхзначным числом пробел не ставится, даже если оно слипается с соседним.
    en: A three-digit number has no space before it, even though it then touches its neighbour.
  wrong_answer/clockwise.pas:
    code: wrong-turn
    ru: Спираль закручена не в ту сторону. После первого шага вверх она идёт влево.
    en: The spiral winds the wrong way. After its first step up, it goes left.
  wrong_answer/last_run_too_long.py:
    code: last-run-too-long
    ru: Последний отрезок спирали на шаг короче, чем положено по правилу. Останавливайтесь, как только записано последнее число.
    en: The last run of the spiral is one step shorter than the pattern says. Stop as soon as the last number is written.
