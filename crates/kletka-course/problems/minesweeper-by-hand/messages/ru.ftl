minesweeper-by-hand-many-flags = Строка { $line } ввода: на поле слишком много флажков, их должно быть не больше { $max }.
