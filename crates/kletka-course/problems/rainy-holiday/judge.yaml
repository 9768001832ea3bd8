kind: answer
number: 2308
rating: 1200
tags: [files, two-pointers, strings]
solution: solution.py
input: |
  k: 20..200
  s: /[SCR]{4000}/
data_file: weather.txt
data_from_line: 2
