problems:
  - robot-other-end
  - robot-leaky-roof
  - robot-copy-the-row
  - robot-tunnels
  - robot-mountain-stream
