problems:
  - two-variables
  - nine-runs
  - two-racers
  - one-pass-of-swaps
  - which-number-was-typed
  - greatest-input
