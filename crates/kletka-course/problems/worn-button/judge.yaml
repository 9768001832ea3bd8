kind: answer
number: 2103
rating: 600
tags: [executors, arithmetic]
solution: solution.py
input: |
  a: 2..6, x: 1..9, y: 500..5000
  where (y - 2 * a) % (x + 3 * a) == 0
