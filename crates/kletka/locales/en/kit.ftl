# These describe both an input and a program's output, so they name neither.

read-ended = Line { $line }: the text ends too soon; { $name } should come next.
read-short-line = Line { $line } ends too soon: { $name } is missing.
read-long-line = Line { $line }: the line should end before “{ $found }”.
read-extra = Line { $line }: “{ $found }” is extra; the text should have ended before it.
read-not-a-number = Line { $line }: { $name } should be a whole number, not “{ $found }”.
read-out-of-range = Line { $line }: { $name } should be from { $min } to { $max }, not { $found }.
read-few-rows = Line { $line }: the table has { $found ->
        [one] { $found } row
       *[other] { $found } rows
    }, but should have { $expected }.
read-row-length = Line { $line } has { $found ->
        [one] { $found } character
       *[other] { $found } characters
    } in a row, but should have { $expected }.
read-bad-letter = Line { $line }, character { $column }: “{ $found }” is not one of “{ $alphabet }”.
read-repeated-cell = Line { $line }: the cell { $cell } is listed twice.

compare-empty = The answer is empty: nothing was printed.
compare-token = Output line { $line }, value { $word }: expected “{ $expected }”, found “{ $found }”.
compare-line = Output line { $line } differs from character { $column } on: expected “{ $expected }”, found “{ $found }”.
compare-extra = Output line { $line }: “{ $found }” is extra; the answer should have ended before it.
compare-few-tokens = The answer is too short: it has { $found ->
        [one] { $found } value
       *[other] { $found } values
    }, but should have { $expected }.
compare-few-lines = The answer is too short: it has { $found ->
        [one] { $found } line
       *[other] { $found } lines
    }, but should have { $expected }.

author-text = { $en }
