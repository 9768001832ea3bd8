problems:
  - robot-first-cells
  - robot-way-home
  - robot-letter-t
  - robot-three-pockets
  - robot-two-mazes
