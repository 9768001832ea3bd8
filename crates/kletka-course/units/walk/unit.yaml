problems:
  - matrixsum
  - transpose
  - mirror
  - rotate
  - enlarge
  - saddle
  - rotate-by-hand
