kind: answer
number: 2302
rating: 700
tags: [files, sequences]
solution: solution.py
input: |
  k: 3..9
  repeat 600: x: -5000..5000
data_file: signal.txt
data_from_line: 2
