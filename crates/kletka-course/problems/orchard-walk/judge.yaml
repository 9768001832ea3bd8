kind: answer
number: 2306
rating: 1000
tags: [files, dynamic-programming]
solution: solution.py
input: |
  repeat 15: a[15]: 1..99
data_file: orchard.txt
parts: 2
