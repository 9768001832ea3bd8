problems:
  - robot-three-flowers
  - robot-mine-shafts
  - robot-bar-chart
  - robot-nested-frames
