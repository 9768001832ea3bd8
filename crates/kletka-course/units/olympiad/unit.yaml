problems:
  - cities
  - island
  - annihilation
  - flags
  - flags-by-hand
