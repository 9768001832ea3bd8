kind: answer
number: 2002
rating: 500
tags: [reading-programs, conditions]
solution: solution.py
input: |
  p: 7..9, q: 3..5
  repeat 9: s: 1..12, t: 1..12 distinct
