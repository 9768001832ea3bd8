kind: answer
number: 2108
rating: 1100
tags: [executors, strings]
solution: solution.py
input: |
  ones: 10..60, twos: 10..60, threes: 10..60
