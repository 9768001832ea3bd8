picture-size = A grid of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }.
picture-row = Row { $row }: { $cells }.
picture-empty = empty
picture-filled = filled
picture-path = The path: { $cells }.
picture-marks = Marked as wrong: { $cells }.
picture-not-shown = [Picture: { $name }]
