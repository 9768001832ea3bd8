kind: answer
number: 2304
rating: 800
tags: [files, sorting]
solution: solution.py
input: |
  gap: 10..25
  repeat 300: a[5]: 1..40
data_file: marks.txt
data_from_line: 2
