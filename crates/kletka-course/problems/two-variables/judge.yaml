kind: answer
number: 2001
rating: 400
tags: [reading-programs, arithmetic]
solution: solution.py
input: |
  a: 11..49, b: 3..19
