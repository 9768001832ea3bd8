kind: answer
number: 2305
rating: 900
tags: [files, sequences]
solution: solution.py
input: |
  digit: 0..9
  repeat 600: x: 10..3000
data_file: wagons.txt
data_from_line: 2
