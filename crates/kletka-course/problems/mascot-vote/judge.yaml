number: 906
rating: 990
tags: [sets, strings]
aliases: [Самое частое слово, Подсчёт голосов, Most frequent word]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  repeat n: name: /[a-z]{1,10}/
examples:
  - {input: "5\nowl\nfox\nyak\nfox\nfox", output: "fox 3"}
  - {input: "4\nowl\nfox\nfox\nowl", output: "owl 2"}
extra_tests:
  - "3\nbee\nant\ncat"
  - "5\nyak\nant\nowl\nowl\nant"
  - "4\ncat\ncats\ncats\nca"
  - "6\nb\na\na\nc\nb\nc"
  - like: |
      n: 500..1000
      repeat n: name: /[a-c]{1,3}/
  - like: |
      n: 4..12
      repeat n: name: /[a-d]/
mistakes:
  last-of-equals:
    find: "votes[name] > votes[best]"
    replace: "votes[name] >= votes[best]"
    ru: "При равенстве голосов побеждает вариант, который впервые появился раньше. Равный результат не должен менять лидера."
    en: "In a tie, the choice that first appeared earliest wins. An equal result must not change the leader."
  never-grows:
    find: "votes[name] += 1"
    replace: "votes[name] = 1"
    ru: "У каждого варианта остаётся один голос. Счётчик нужно увеличивать, а не записывать заново."
    en: "Every choice is left with one vote. The counter must be increased, not set afresh."
  wrong/first_to_reach.py:
    ru: "При равенстве у вас побеждает тот, кто раньше набрал все свои голоса, а нужен тот, кто раньше получил первый."
    en: "In a tie your winner is the first to collect all its votes, but it should be the first to get any vote."
  wrong/alphabetical.py:
    ru: "При равенстве вы выбираете по алфавиту. Словарь не обязан помнить порядок записок, поэтому сохраните его отдельно."
    en: "You break ties alphabetically. A dictionary need not remember the order of the slips, so store that separately."
seeds: {"numbers":"1 1000 0","texts":[" "],"groups":{"secret":"e0 c6 a2.7 a1.0 a1.18 e2 c133 a3.52 a2.10 a2.28 c97 a3.29 a4.19 a3.19 c116 a3.4 a3.4+31 e17 a3.10 a4.35 a1000.6 e5 a4.35+124 a8.23 a4.39 c39 a4.13 e4 e3 c77 c58 a8.35 a4.2+100 a4.2 a4.2+36 a6.12 a6.51+10 a6.31 a6.51 a1000.42 c23 a6.13 a6.22 a6.2 a6.43 a40.23 a8.50 a8.4 a1000.49 a12.35 a12.2+110 a12.2+62 a12.2 a12.15 a12.37 a40.21 a40.33 a40.42 a40.10 a1000.7 e16 a1000.44+51 a1000.44 a1000.44+83 a1000.68 a1000.55+27 a1000.55 a1000.23 a1000.23+141 a1000.23+77 a1000.11 e10 e8 e11 e14 e13 e12 e15 e6 e9 e7"}}
tests_sha256: "65ab70f3693ebfec49173025f24c3a148cdb970a63d887b0fb9e654e55e6f982"
