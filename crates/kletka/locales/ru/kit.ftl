# These describe both an input and a program's output, so they name neither.

read-ended = Строка { $line } данных: текст закончился слишком рано, дальше должно идти значение { $name }.
read-short-line = Строка { $line } данных закончилась слишком рано: не хватает значения { $name }.
read-long-line = Строка { $line } данных: «{ $found }» — лишнее, строка должна была закончиться раньше.
read-extra = Строка { $line } данных: «{ $found }» — лишнее, текст должен был закончиться раньше.
read-not-a-number = Строка { $line } данных: на месте { $name } должно быть целое число, а не «{ $found }».
read-out-of-range = Строка { $line } данных: значение { $name } должно быть от { $min } до { $max }, а не { $found }.
read-few-rows = Строка { $line } данных: в таблице { $found ->
        [one] { $found } строка
        [few] { $found } строки
       *[many] { $found } строк
    }, а должно быть { $expected }.
read-row-length = Строка { $line } данных: в ряду { $found ->
        [one] { $found } символ
        [few] { $found } символа
       *[many] { $found } символов
    }, а должно быть { $expected }.
read-bad-letter = Строка { $line } данных, символ { $column }: «{ $found }» здесь быть не может, допустимы только символы «{ $alphabet }».
read-repeated-cell = Строка { $line } данных: клетка { $cell } указана второй раз.

compare-empty = Ответ пуст: ничего не выведено.
compare-token = Строка { $line } вывода, значение { $word }: должно быть «{ $expected }», а выведено «{ $found }».
compare-line = Строка { $line } вывода отличается от верной начиная с символа { $column }: должно быть «{ $expected }», а выведено «{ $found }».
compare-extra = Строка { $line } вывода: «{ $found }» — лишнее, ответ должен был закончиться раньше.
compare-few-tokens = Ответ слишком короткий: в нём { $found ->
        [one] { $found } значение
        [few] { $found } значения
       *[many] { $found } значений
    }, а должно быть { $expected }.
compare-few-lines = Ответ слишком короткий: в нём { $found ->
        [one] { $found } строка
        [few] { $found } строки
       *[many] { $found } строк
    }, а должно быть { $expected }.

author-text = { $ru }
