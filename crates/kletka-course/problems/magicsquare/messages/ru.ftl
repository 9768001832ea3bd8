magicsquare-even = Строка { $line } ввода: число N должно быть нечётным, а оно равно { $found }.
