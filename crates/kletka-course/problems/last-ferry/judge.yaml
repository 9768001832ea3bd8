kind: answer
number: 2307
rating: 1100
tags: [files, greedy, sorting]
solution: solution.py
input: |
  capacity: 100000..400000
  repeat 400: x: 100..9999
data_file: cargo.txt
data_from_line: 2
