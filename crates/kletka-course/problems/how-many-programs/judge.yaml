kind: answer
number: 2204
rating: 1100
tags: [dynamic-programming, executors]
solution: solution.py
input: |
  jump: 2..4, start: 1..4, via: start+6..start+14, avoid: via+2..via+8, finish: avoid+3..avoid+14
