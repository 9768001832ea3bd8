kind: answer
number: 2205
rating: 1200
tags: [games, recursion]
solution: solution.py
input: |
  add: 3..6, goal: 100..900
parts: [30, 30, 40]
