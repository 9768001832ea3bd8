kind: answer
number: 2201
rating: 600
tags: [recursion]
solution: solution.py
input: |
  a: 1..9, b: 2..15, k: 2..4, n: 6..7
