cows-repeated = Line { $line }: there is already a cow in cell ({ $x }, { $y }).
cows-order = The cows in order of arrival: x is the row, y the column
cows-arrived = { $count ->
        [one] { $count } cow
       *[other] { $count } cows
    }
