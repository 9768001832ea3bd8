kind: answer
number: 2107
rating: 1000
tags: [number-systems]
solution: solution.py
input: |
  base: 3..9, p: 700..990, q: 200..650, r: 20..150, m: 10..99
