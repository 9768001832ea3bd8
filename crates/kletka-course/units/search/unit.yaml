problems:
  - crosses
  - submatrices
  - queen
  - dominoes
