kind: answer
number: 2303
rating: 700
tags: [files, strings]
solution: solution.py
input: |
  s: /[RGB]{3000}/
data_file: garland.txt
