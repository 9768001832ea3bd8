annihilation-left = Левая
annihilation-right = Правая
