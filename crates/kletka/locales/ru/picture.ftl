picture-size = Таблица: { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[many] { $rows } строк
    }, { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }.
picture-row = Строка { $row }: { $cells }.
picture-empty = пусто
picture-filled = закрашено
picture-path = Путь: { $cells }.
picture-marks = Отмечены ошибки: { $cells }.
picture-not-shown = [Рисунок: { $name }]
