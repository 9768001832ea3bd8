kind: answer
number: 2202
rating: 800
tags: [recursion, reading-programs]
solution: solution.py
input: |
  d: 5..9, k: 3..5, n: 2*d+1..4*d
