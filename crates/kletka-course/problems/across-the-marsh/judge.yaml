kind: answer
number: 2309
rating: 1300
tags: [files, dynamic-programming]
solution: solution.py
input: |
  k: 6..9
  repeat 15: a[15]: 1..99
data_file: marsh.txt
data_from_line: 2
parts: 2
