problems:
  - unused-letters
  - count-distinct
  - seen-before
  - sticker-swap
  - tourist-phrasebook
  - mascot-vote
  - signboard-letters
  - gift-card-pairs
