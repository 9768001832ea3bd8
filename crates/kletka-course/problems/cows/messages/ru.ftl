cows-repeated = Строка { $line } ввода: в клетке ({ $x }, { $y }) уже стоит корова.
cows-order = Коровы в порядке прихода: x — строка, y — столбец
cows-arrived = { $count ->
        [one] { $count } корова
        [few] { $count } коровы
       *[many] { $count } коров
    }
