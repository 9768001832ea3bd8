problems:
  - two-steps-back
  - order-of-printing
  - too-deep
  - how-many-programs
  - growing-heap
  - pair-of-heaps
