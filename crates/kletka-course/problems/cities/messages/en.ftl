cities-count = Line { $line }: the number of cities must be even and at least 2, but it is { $count }.
cities-not-a-state = Cell { $cell } holds “{ $found }”, but a state is 1 or 2.
cities-row-length = Row { $row } has { $found ->
        [one] { $found } digit
       *[other] { $found } digits
    } instead of { $expected }.
cities-many-rows = The output has too many rows: the map has only { $expected }.
cities-unequal = The cities are not shared equally: state 1 has { $first } and state 2 has { $second }.
cities-in-pieces = State { $state } falls into pieces: { $cell } is cut off from { $other }.
cities-figure-right = Right
cities-figure-unequal = Not equal
cities-figure-torn = In pieces
