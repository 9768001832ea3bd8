kind: answer
number: 2105
rating: 800
tags: [combinatorics]
solution: solution.py
input: |
  colours: 4..13, n: 5..9, red: 1..3
