rotate-before = Before the turn
rotate-after = After the turn
