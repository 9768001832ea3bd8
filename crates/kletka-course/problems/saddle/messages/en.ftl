saddle-not-least = Cell { $cell } is not a saddle point: its row has a smaller number, { $other }.
saddle-not-greatest = Cell { $cell } is not a saddle point: its column has a greater number, { $other }.
saddle-missed = The saddle point { $cell } is missing.
saddle-out-of-order = Cell { $cell } is repeated or out of turn. Go row by row from the top, and from left to right in a row.
