kind: answer
number: 2005
rating: 900
tags: [reading-programs, number-systems]
solution: solution.py
input: |
  base: 5..9, count: 3..4, total: 3..(base-1)*count-2
parts: 2
