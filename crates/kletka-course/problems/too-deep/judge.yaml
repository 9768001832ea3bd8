kind: answer
number: 2203
rating: 1000
tags: [recursion, arithmetic]
solution: solution.py
input: |
  step: 2..5, c: 2..9, p: 100000000..900000000, q: p-6*step..p-2*step
  where (p - q) % step == 0
