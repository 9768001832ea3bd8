kind: answer
number: 2006
rating: 1000
tags: [reading-programs, brute-force]
solution: solution.py
input: |
  d: 3..10, limit: 150..400, step: 5..15, target: /(16|32|64|128|256)/
