## Failures

cli-error = Ошибка:
cli-failed = Не удалось закончить работу: { $detail }
cli-bad-database = В --database и KLETKA_DATABASE нужен адрес PostgreSQL, например postgres://kletka@localhost/kletka. Чтобы работать с SQLite, не указывайте ни то, ни другое.
cli-no-data-folder = Нет домашней папки, и данные негде хранить. Укажите папку: --data DIR.
cli-not-a-folder = { $file } — это файл, а нужна папка.
cli-file-missing = Нет такого файла или папки: { $file }.
cli-file-forbidden = Нет прав на доступ к { $file }.
cli-file-is-folder = { $file } — это папка, а нужен файл.
cli-file-failed = Не удалось открыть { $file }: { $detail }
cli-file-too-large = Файл { $file } слишком велик: можно не больше { $limit }.
cli-kib = { $count } КиБ
cli-mib = { $count } МиБ
cli-bad-input = Входные данные ({ $file }) не подходят под условие задачи.
cli-type-input = Введите входные данные и нажмите Ctrl+D.
cli-unknown-problem = Нет задачи «{ $name }».
cli-did-you-mean = Может быть, { $name }?
cli-see-problems = Список задач покажет команда `kletka problems`.
cli-no-solver = У этой задачи нет эталонного решения.

## Mistaken calls

usage-unknown-command = Нет команды «{ $name }».
usage-no-command = Укажите команду.
usage-unknown-argument = Эта команда не принимает «{ $argument }».
usage-missing-argument = Не хватает: { $argument }.
usage-not-utf8 = Один из аргументов записан не в UTF-8.
usage-conflict = { $argument } нельзя указывать вместе с { $other }.
usage-repeated = { $argument } можно указать только один раз.
usage-bad-value = Значение «{ $value }» не подходит для { $argument }.
usage-missing-value = Для { $argument } нужно значение.
usage-choices = Можно выбрать: { $values }.
usage-form = Вызов: { $usage }
usage-see-help = Добавьте --help, чтобы увидеть описание и примеры.

## kletka check

cli-check-right = Ответ верный.
