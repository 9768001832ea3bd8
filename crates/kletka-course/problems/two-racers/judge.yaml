kind: answer
number: 2003
rating: 600
tags: [reading-programs, loops]
solution: solution.py
input: |
  s: 5..60, n: 300..900, up: 7..19, down: 2..6
