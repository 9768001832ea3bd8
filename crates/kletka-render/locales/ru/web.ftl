# The frame of the site, errors, and words that many pages use.

web-site-name = Клетка
web-colophon = Клетка — задачник по информатике с автоматической проверкой
web-skip = К содержанию
web-sections = Разделы сайта
web-account = Язык и учётная запись
web-locale-ru = Русский
web-locale-en = English
web-course = Курс
web-problems = Задачи
web-submissions = Попытки
web-people = Люди
web-queue = Очередь
web-log-in = Войти
web-log-out = Выйти
web-pages = Страницы
web-copy = Копировать
web-copy-link = Копировать ссылку
web-copied = Скопировано
web-print = Печать
web-find = Найти
web-download = Скачать
web-mebibytes = { $size } МБ
web-seconds = { $count } с
web-milliseconds = { $count } мс
web-to-problems = К задачам

web-done-saved = Сохранено.
web-done-setup = Сайт готов. Выберите задачу и отправьте решение или заведите учеников в разделе «Классы».
web-done-password = Пароль изменён. На других компьютерах придётся войти заново.
web-done-revoked = Токен отозван.
web-done-restored = Ваша программа снова в редакторе. Она ещё не отправлена.

web-error-title = Ошибка { $status }
web-error-log-in = Сначала нужно войти.
web-error-not-found = Такой страницы нет. Проверьте адрес.
web-error-method = Эту страницу нельзя открыть таким способом. Вернитесь назад и воспользуйтесь ссылкой или кнопкой.
web-error-too-large = Отправлено слишком много данных. Вернитесь назад и проверьте, тот ли выбран файл.
web-error-bad-request = В адресе или в форме не хватает данных, либо они записаны неверно.
web-error-internal = На сервере что-то сломалось, вы тут ни при чём. Попробуйте ещё раз, а если не поможет, скажите учителю.
web-error-stale-form = Форма устарела или в браузере отключены cookie. Отправьте её ещё раз с обновлённой страницы.
web-error-other-site = Эта форма отправлена с другого сайта, поэтому не принята.
web-error-page = «{ $found }» — не номер страницы. Страницы нумеруются с 1.
web-error-other-problem = Эта попытка относится к другой задаче.
web-error-unsent = Вот что вы отправляли. Скопируйте этот текст, чтобы он не пропал.
web-error-upload = Сервер не смог сохранить файл. Возможно, на диске нет места.
web-over-limit = Файл больше { $limit }.
