kind: answer
number: 2310
rating: 1400
tags: [files, greedy, sorting]
solution: solution.py
input: |
  pause: 2..15
  repeat 300: start: 0..9000, finish: start+20..start+400
data_file: requests.txt
data_from_line: 2
