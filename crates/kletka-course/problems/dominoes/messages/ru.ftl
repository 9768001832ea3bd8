dominoes-zero = Строка { $line }: в клетке { $cell } стоит 0, а доминошки нумеруются от 1 до 32.
dominoes-apart = Строка { $line }: половинки доминошки { $number } лежат в клетках { $other } и { $cell }, у которых нет общей стороны.
dominoes-third-half = Строка { $line }: у доминошки { $number } нашлась третья половинка — в клетке { $cell }.
dominoes-before = Было
dominoes-after = После поворотов
