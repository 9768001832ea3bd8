minesweeper-not-a-flag = There is no flag in cell { $cell }.
minesweeper-repeated = The flag at { $cell } is printed twice.
minesweeper-not-lit = The flag at { $cell } is not lit: no digit beside it has too many flags round it.
minesweeper-missed = The flag at { $cell } is missing. It is lit because the digit { $digit } at { $place } touches { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }.
minesweeper-count = The flags are right, but the number before them is { $said } and should be { $found }.
