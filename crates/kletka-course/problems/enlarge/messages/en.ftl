enlarge-scale = K = { $scale }
enlarge-spaces = Row { $row } has spaces between its digits; they must stand side by side.
enlarge-width = Row { $row } has { $found ->
        [one] { $found } digit
       *[other] { $found } digits
    }, but should have { $expected }.
enlarge-height = The picture has { $found ->
        [one] { $found } row
       *[other] { $found } rows
    }, but should have { $expected }.
enlarge-pixel = The digit in row { $row }, column { $column } should be { $expected }.
