minesweeper-by-hand-many-flags = Line { $line }: the field has too many flags; the most is { $max }.
