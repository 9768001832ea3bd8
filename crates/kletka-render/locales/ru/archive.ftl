## The site's own troubles

archive-internal = У нас что-то сломалось. Причина записана в журнале сервера.
archive-busy = Сервер занят. Попробуйте ещё раз через минуту.
archive-database-away = База данных не отвечает. Попробуйте ещё раз через минуту.
archive-disk-full = Диск сервера заполнен или недоступен для записи, поэтому сохранить не удалось. Всё, что было сохранено раньше, цело. Сообщите администратору.
archive-out-of-descriptors = Клетка почти исчерпала лимит открытых файлов. Увеличьте его: `ulimit -n` или `LimitNOFILE` в systemd.
archive-bad-data-folder = В папке { $path } не получается хранить данные: { $cause }
archive-untrusted = не удалось проверить подлинность сервера ({ $cause }). Для PostgreSQL на другом компьютере нужны TLS и сертификат на имя из адреса базы. Если сертификат ваш собственный, добавьте к адресу ?sslrootcert=ФАЙЛ. В сети, которой вы доверяете, проверку можно отключить: ?sslmode=prefer.
archive-not-utf8 = У этой базы PostgreSQL кодировка { $encoding }, а Клетке нужна UTF8. Создайте новую базу: `createdb --encoding UTF8 --locale C --template template0 NEW`. Если в старой уже есть сайт, перенесите его: `pg_dump OLD | psql NEW`.
archive-on-postgresql = Этот сайт работает с PostgreSQL, но ни KLETKA_DATABASE, ни --database не заданы. Команда не выполнена. Укажите адрес базы, а чтобы вернуться к SQLite, удалите файл { $mark }.
archive-bad-database-url = Адрес базы данных должен выглядеть так: postgres://user@host/database.
archive-needs-room = диск заполнен или недоступен для записи. Освободите несколько мегабайт и повторите.
archive-cannot-open-database = Не удалось открыть базу данных ({ $place }): { $cause }
archive-newer-database = Эту базу данных создала более новая Клетка: у базы формат { $found }, а эта версия знает форматы до { $known }. Обновите Клетку.
archive-other-release = Для этой задачи нужна не та версия Клетки, что работает на сервере.
archive-no-database-right = Роли в базе данных не хватает прав. Если это роль для проверки, сначала запустите сайт, а затем выполните `kletka database grant-worker ROLE` от имени владельца базы.
archive-roles-need-postgres = Роли есть только в PostgreSQL. Укажите адрес базы в --database.
archive-no-role = В PostgreSQL нет роли «{ $role }». Создайте её командой `createuser --pwprompt`.
archive-mighty-role = Роли «{ $role }» всё равно были бы доступны пароли: это суперпользователь, владелец таблиц или она получает права от другой роли. Ничего не изменилось. Создайте для проверки новую роль.

## Who may do what

archive-log-in-first = Сначала войдите на сайт.
archive-staff-only = Это доступно только учителям.
archive-admins-only = Это доступно только администраторам.
archive-last-admin = Это единственный администратор. Сначала назначьте другого.

## Accounts

archive-bad-login = Логин начинается с буквы или цифры и состоит из букв, цифр, точек, дефисов и подчёркиваний. Его длина — не больше { $count } символов.
archive-mixed-login = В логине смешаны латинские и русские буквы. Выберите один алфавит.
archive-login-taken = Логин { $login } уже занят.
archive-long-name = Имя слишком длинное: можно не больше { $count } символов.
archive-short-password = Пароль слишком короткий: нужно не меньше { $count } символов.
archive-long-password = Пароль слишком длинный: можно не больше { $count } символов.
archive-wrong-password = Неверный логин или пароль. Проверьте раскладку и Caps Lock.
archive-wrong-old-password = Текущий пароль введён неверно.
archive-too-many-log-ins = Слишком много неверных паролей. Попробуйте через { $seconds } с или попросите учителя снять ограничение.
archive-blocked = Эта учётная запись заблокирована. Обратитесь к администратору.
archive-password-issued = По этой форме пароли уже выданы, и показать их снова нельзя. Ничего не изменилось. Если пароль потерян, выдайте новый.
archive-too-many-accounts = Сейчас регистрируется слишком много людей. Попробуйте через { $seconds } с.
archive-registration-closed = Регистрация закрыта. Попросите учётную запись у учителя.
archive-bad-setup-link = Эта ссылка больше не действует. Если у сайта ещё нет администратора, откройте последнюю ссылку, которую вывела команда `kletka serve`.
archive-no-person = Такого пользователя нет.
archive-no-login = Нет пользователя с логином «{ $login }».
archive-bad-token = Такого токена API нет, или он отозван.
archive-no-token = Такого токена нет.
archive-token-made = По этой форме токен уже создан, и показать его снова нельзя. Ничего не изменилось.
archive-too-many-tokens = Можно иметь не больше { $count } токенов. Отзовите ненужный.

## The catalogue

archive-no-problem = Нет задачи «{ $name }».
archive-no-unit = Такого раздела нет.
archive-bad-choice = Значение «{ $found }» не подходит для { $name }. Варианты: { $choices }.
archive-bad-cursor = Этот курсор не от списка с таким порядком. Начните с первой страницы.
archive-bad-limit = Значение limit должно быть от 1 до { $most }.
archive-long-search = Запрос слишком длинный: можно не больше { $count } символов.
archive-no-hint = Такой подсказки нет.
archive-hints-in-order = Подсказки открываются по порядку. Сначала откройте предыдущую.
archive-no-editorial = У этой задачи нет разбора.
archive-editorial-closed = Разбор откроется, когда вы решите задачу или сами захотите прочитать его раньше.

## Submissions

archive-no-submission = Такой посылки нет.
archive-no-run = Такого запуска нет. Запуски хранятся не дольше часа.
archive-needs-program = В этой задаче нужно отправить программу, а не ответ.
archive-needs-answer = В этой задаче нужно ввести ответ, а не программу.
archive-empty-answer = Ответ пуст.
archive-large-answer = Ответ слишком велик: можно не больше { $kib } КиБ.
archive-large-input = Входные данные слишком велики: можно не больше { $kib } КиБ.
archive-large-source = Программа слишком велика: можно не больше { $kib } КиБ.
archive-draft-changed = Этот черновик уже изменён или удалён в другой вкладке, поэтому действие не выполнено.
archive-bad-language = Эту задачу здесь нельзя сдать на языке «{ $language }». Варианты: { $choices }.
archive-no-language = Выберите язык программы: { $choices }.
archive-no-languages = Сейчас сайт не может проверить ни один из языков этой задачи. Сообщите администратору.
archive-key-reused = С этим Idempotency-Key уже отправлена другая посылка.
archive-queue-full = Проверки могут ждать не больше { $count } ваших программ. Дождитесь вердиктов и отправьте эту ещё раз.
archive-too-many-answers = Слишком много неверных ответов подряд. Проверьте решение и попробуйте через { $seconds } с.
archive-no-answer-rejudge = Ответ, введённый вручную, перепроверить нельзя.
archive-judge-failed = Проверить программу не удалось и с нескольких попыток. Это наша ошибка, посылка не засчитана как попытка.
archive-judge-lost = Проверка несколько раз оборвалась. Посылка не засчитана как попытка; сообщите администратору.
archive-judge-no-language = Программы на языке { $language } сейчас некому проверять. Посылка не засчитана как попытка; сообщите администратору.
