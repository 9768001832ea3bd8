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
cli-kib = { $count } КБ
cli-mib = { $count } МБ
cli-bad-input = Входные данные ({ $file }) не подходят под условие задачи.
cli-type-input = Введите входные данные и нажмите Ctrl+D.
cli-unknown-problem = Нет задачи «{ $name }».
cli-did-you-mean = Может быть, { $name }?
cli-see-problems = Список задач покажет команда `kletka problems`.
cli-package-has-errors = В пакете есть ошибки, пользоваться им нельзя:
cli-many-packages = В { $file } несколько задач: { $names }. Укажите папку одной из них.
cli-try-path = Если нужен пакет из этой папки, напишите ./{ $name }
cli-not-a-program = Файл { $file } нельзя проверить.
cli-unknown-language = Нет языка «{ $name }».
cli-unknown-extension = По имени файла { $file } не понять, на каком он языке. Добавьте --language ID.
cli-answer-problem = В этой задаче сдают ответ, а не программу. Введите его на сайте.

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
cli-check-wrong = Ответ неверный.
cli-no-reason = Проверяющая программа не назвала причину.
cli-both-standard = Со стандартного ввода можно прочитать только один из двух файлов.

## Tables

cli-column-test = Тест
cli-column-verdict = Вердикт
cli-column-time = Время, мс
cli-column-memory = Память, МБ
cli-column-group = Группа
cli-column-points = Баллы
cli-column-solution = Решение
cli-column-number = №
cli-column-slug = Имя
cli-column-title = Название
cli-column-kind = Что сдавать
cli-column-rating = Рейтинг
cli-kind = { $kind ->
        [answer] ответ
       *[code] программу
    }

## kletka show

cli-limits = Время: { $seconds } с. Память: { $mib } МБ.
cli-limits-inferred = Время: определяется по авторским решениям. Память: { $mib } МБ.
cli-files = Ввод: стандартный или { $input }. Вывод: стандартный или { $output }.
cli-by-hand = Решается вручную. На сайте каждый ученик получает свой вариант.
cli-examples = Примеры
cli-input = Ввод
cli-output = Вывод
cli-origin = Источник: { $origin }
cli-no-statement = У этой задачи нет условия.
cli-statement-is-pdf = Условие лежит в пакете, в файле `{ $file }`.

## Reports

cli-queued = Ждём своей очереди
cli-choosing-tests = Подбираем тесты
cli-compiling = Компилируем
cli-running = Запускаем тесты
cli-explaining = Ищем причину
cli-skipped = { $count ->
        [one] Пропущен { $count } тест
        [few] Пропущено { $count } теста
       *[many] Пропущено { $count } тестов
    }.
cli-points = Баллы: { $score } из { $max }.
cli-failed-test = Не пройден тест { $name }.
cli-counterexample = Небольшой пример, на котором программа ошибается
cli-right-answer = Верный ответ
cli-your-answer = Ваш ответ
cli-nothing = (пусто)
cli-the-line = Где ошибка
cli-hint = Подсказка
cli-not-explained = Найти причину не удалось; на вердикт это не влияет. { $reason }

## kletka verify

cli-verifying = Проверяем { $name }
cli-warning = Замечание:
cli-verify-all-sound = Проверено задач: { $count }. Ошибок нет.
cli-verify-some-failed = Проверено задач: { $count }. С ошибками: { $names }.

## kletka doctor

cli-doctor-testing = Пробуем каждый язык
cli-doctor-isolation = Изоляция
cli-doctor-namespaces = Пространства имён и seccomp: самый надёжный уровень.
cli-doctor-landlock = Landlock и seccomp: второй уровень.
cli-doctor-no-isolation = Изолировать программы здесь нельзя, поэтому проверяться они не будут.
cli-doctor-languages = Языки
cli-doctor-slots = Программ запускается одновременно: { $count }
cli-doctor-cache = Кэш, который можно удалить в любой момент: { $folder }

## kletka submit

cli-no-token = Чтобы сайт вас узнал, нужен токен.
cli-get-token = Создайте его в своём профиле на сайте и укажите в KLETKA_TOKEN или после --token.
cli-bad-token = В токене пробел или посторонний символ. Скопируйте его ещё раз.
cli-bad-server = В --server нужен адрес сайта, например http://192.168.1.10:8080
cli-server-unreachable = Нет связи с { $url } ({ $detail }).
cli-server-moved = У сайта другой адрес. Если вы ему доверяете, укажите --server { $url }
cli-server-foreign = По адресу { $url } отвечает не «Клетка» (HTTP { $status }). Проверьте адрес.
cli-server-refused = Сайт ответил: { $detail }
cli-submitted = Отправлено: { $url }
cli-submit-is-stored = Программа получена, отправлять её снова не нужно. Результат появится здесь: { $url }
