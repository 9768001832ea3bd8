kind: answer
number: 2004
rating: 700
tags: [reading-programs, arrays]
solution: solution.py
input: |
  a[8]: 10..99 distinct
