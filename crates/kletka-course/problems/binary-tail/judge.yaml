kind: answer
number: 2106
rating: 900
tags: [executors, number-systems]
solution: solution.py
input: |
  limit: 500..9000
