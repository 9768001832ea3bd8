kind: answer
number: 2301
rating: 500
tags: [files, sequences]
solution: solution.py
input: |
  k: 3..13, digit: 1..9
  repeat 500: x: 1..9999
data_file: tickets.txt
data_from_line: 2
