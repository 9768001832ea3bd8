kind: answer
number: 2104
rating: 700
tags: [combinatorics, number-systems]
solution: solution.py
input: |
  word: /[DFGL]{5}/
  n: 70..1000
parts: 2
