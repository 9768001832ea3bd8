problems:
  - perimeter
  - minesweeper
  - life
  - cows
  - perimeter-by-hand
  - minesweeper-by-hand
  - life-by-hand
