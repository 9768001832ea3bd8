problems:
  - robot-dotted-line
  - robot-down-the-stairs
  - robot-far-corner
  - robot-whole-corridor
  - robot-skirting-board
  - robot-whole-floor
