annihilation-left = Left
annihilation-right = Right
