perimeter-by-hand-shape = Shape { $number }
