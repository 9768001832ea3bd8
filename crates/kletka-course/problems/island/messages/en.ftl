island-no-land = Line { $line }: the map has no land.
island-at-the-edge = Line { $line }: the land at { $cell } is on the edge of the map.
island-broken-row = Line { $line }: the land in row { $row } of the map is not one segment.
island-broken-column = Line { $line }: the land in column { $column } of the map is not one segment.
island-in-pieces = Line { $line }: the island falls into pieces: { $cell } is cut off from { $other }.
island-on-land = Line { $line }: the route runs aground: { $cell } is land.
island-too-far = Line { $line }: cell { $cell } does not touch the island.
island-visited-twice = Line { $line }: the route visits { $cell } a second time.
island-jump = Line { $line }: the route jumps from { $last } to { $cell }, but these cells share no side.
island-missed = { $count ->
        [1] The route misses cell { $cell }, which touches the island.
       *[other] The route misses { $count } cells that touch the island, such as { $cell }.
    }
