kind: answer
number: 2206
rating: 1400
tags: [games, recursion]
solution: solution.py
input: |
  first: 3..20, goal: 80..600
parts: [20, 40, 40]
