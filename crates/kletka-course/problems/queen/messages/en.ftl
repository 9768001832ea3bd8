queen-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
queen-example = Example { $number }
