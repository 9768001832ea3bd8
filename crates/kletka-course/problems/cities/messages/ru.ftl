cities-count = Строка { $line } ввода: число городов должно быть чётным и не меньше 2, а их { $count }.
cities-not-a-state = В клетке { $cell } стоит «{ $found }», а номер государства — это 1 или 2.
cities-row-length = В строке { $row } вывода — { $found ->
        [one] { $found } цифра
        [few] { $found } цифры
       *[many] { $found } цифр
    }, а нужно { $expected }.
cities-many-rows = Выведены лишние строки: на карте их всего { $expected }.
cities-unequal = Города разделены не поровну: у первого государства их { $first }, а у второго — { $second }.
cities-in-pieces = Государство { $state } распадается на части: клетка { $cell } отрезана от клетки { $other }.
cities-figure-right = Верно
cities-figure-unequal = Не поровну
cities-figure-torn = Распались
