problems:
  - there-and-back-in-binary
  - three-notations
  - worn-button
  - alien-dictionary
  - signal-flags
  - binary-tail
  - huge-difference
  - running-marker
