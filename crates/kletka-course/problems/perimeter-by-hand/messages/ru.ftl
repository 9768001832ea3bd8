perimeter-by-hand-shape = Фигура { $number }
