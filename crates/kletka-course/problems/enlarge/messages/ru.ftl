enlarge-scale = K = { $scale }
enlarge-spaces = В строке { $row } вывода между цифрами стоят пробелы, а цифры должны идти подряд.
enlarge-width = В строке { $row } вывода { $found ->
        [one] { $found } цифра
        [few] { $found } цифры
       *[many] { $found } цифр
    }, а должно быть { $expected }.
enlarge-height = В картинке { $found ->
        [one] { $found } строка
        [few] { $found } строки
       *[many] { $found } строк
    }, а должно быть { $expected }.
enlarge-pixel = В строке { $row }, столбце { $column } должна стоять цифра { $expected }.
