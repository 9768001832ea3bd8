# The problem page, hints and editorials.

web-limits = На один тест: { $seconds } с и { $memory }.
web-streams = Ввод — с клавиатуры или из { $input }, вывод — на экран или в { $output }.
web-interactive = Задача интерактивная: программа ведёт диалог через стандартный ввод и вывод.
web-examples = { $count ->
        [1] Пример
       *[other] Примеры
    }
web-examples-left-out = Примеров, которые не поместились на страницу: { $count }.
web-input = Ввод
web-output = Вывод
web-given = Дано
web-answer = Ответ
web-nothing = пусто
web-as-grids = Показать на клетках
web-statement-pdf = Условие в PDF
web-attachments = Файлы:
web-origin = Источник: { $origin }
web-solved = Задача решена.
web-guest-code = Чтобы запускать и отправлять программы, нужно войти. После входа вы вернётесь к этой задаче.
web-guest-answer = У каждого свой вариант этой задачи. Войдите, чтобы получить его.

web-your-program = Ваша программа
web-language = Язык
web-no-languages = Сейчас нет ни одного языка, на котором можно проверить эту задачу. Если сервер только что запущен, обновите страницу через минуту.
web-from-file = Из файла:
web-open-file = Показать файл в редакторе
web-choose-file = Сначала выберите файл.
web-file-too-large = Файл больше { $size } КБ. Нужен файл с текстом программы.
web-own-input = Свои входные данные
web-own-input-hint = Если оставить поле пустым, программа запустится на примерах из условия
web-submit = Отправить
web-run = Запустить
web-run-is-free = Запуск не считается попыткой.
web-keys = Ctrl+Enter — отправить, Ctrl+Shift+Enter — запустить; Esc, затем Tab — выйти из редактора.
web-draft-saved = Черновик сохранён
web-draft-apart = Сохранено как отдельный черновик; прежний тоже сохранён
web-other-drafts = По этой задаче у вас есть и другие черновики. Если открыть один из них, текущий текст не пропадёт.
web-draft-of = Черновик от
web-choose-draft = Продолжить этот черновик
web-delete-draft = Удалить
web-draft-failed = Черновик пока сохранён только в этом браузере
web-draft-ended = Сеанс закончился. Войдите снова: набранное не пропадёт
web-running = Запускаем…
web-run-failed = Нет связи с сервером. Попробуйте ещё раз.
web-run-busy = Сервер занят и не успел запустить программу. Попробуйте чуть позже.
web-run-right = Ответ верный
web-run-finished = Программа завершилась
web-stderr = Сообщения об ошибках (stderr)

web-variant = Ваш вариант
web-your-answer = Ваш ответ
web-answer-hint = Лишние пробелы не мешают; заглавные и строчные буквы не различаются.
web-check-answer = Проверить
web-answer-right = Верно!
web-answer-wrong = Пока неверно. Проверьте ещё раз.

web-on-this-page = На этой странице
web-help = Нужна помощь?
web-hint = Подсказка { $number }
web-open-hint = Открыть подсказку { $number } из { $total }
web-editorial = Разбор
web-editorial-of = Разбор: { $title }
web-editorial-warning = Разбор откроется, когда вы решите задачу. Можно открыть его и сейчас, но тогда следующие попытки по этой задаче не повлияют на ваш уровень.
web-keep-trying = Подумаю ещё
web-open-editorial = Открыть разбор сейчас
web-solutions = Решения
web-back-to-problem = К задаче
web-attempts = Мои попытки
web-all-attempts = Все попытки

web-for-staff = Для учителя
web-hide-problem = Скрыть от учеников
web-show-problem = Открыть ученикам
