dominoes-zero = Строка { $line } ввода: в клетке { $cell } стоит 0, а доминошки нумеруются от 1 до 32.
dominoes-apart = Строка { $line } ввода: половинки доминошки { $number } лежат в клетках { $other } и { $cell }, у которых нет общей стороны.
dominoes-third-half = Строка { $line } ввода: у доминошки { $number } нашлась третья половинка — в клетке { $cell }.
dominoes-before = Было
dominoes-after = После поворотов
