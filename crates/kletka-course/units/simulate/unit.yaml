problems:
  - magicsquare
  - spiralfill
  - ants
  - robotspiral
  - ants-by-hand
