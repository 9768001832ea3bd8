magicsquare-even = Строка { $line }: число N должно быть нечётным, а оно равно { $found }.
