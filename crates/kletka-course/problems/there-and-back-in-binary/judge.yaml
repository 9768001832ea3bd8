kind: answer
number: 2101
rating: 400
tags: [number-systems]
solution: solution.py
input: |
  n: 130..999, bits: /1[01]{8}/
parts: 2
