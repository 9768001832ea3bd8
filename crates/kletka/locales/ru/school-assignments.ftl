# The pages of assignments: the form, the board, comments and marks.

school-assignments = Задания
school-no-assignments = Заданий пока нет.
school-more-due = Ещё { $count ->
        [one] { $count } задание
        [few] { $count } задания
       *[other] { $count } заданий
    }
school-new-assignment = Новое задание
school-edit-assignment = Изменить задание
school-class-first = Задание выдаётся классу, а у вас пока нет ни одного.
school-title = Название
school-title-hint = Его увидят ученики. Например, «Домашняя работа: соседи клетки»
school-whole-unit = Весь раздел
school-other-problems = Задачи вне курсов
school-more-problems = Ещё задачи
school-more-problems-hint = Номера или короткие имена из задачника через пробел. Скрытая задача откроется ученикам вместе с заданием.
school-who-and-when = Кому и когда
school-opens = Открывается
school-deadline = Срок сдачи
school-times-hint = Если время открытия не указано, задание откроется сразу. После срока решения принимаются, но баллы за них учитываются отдельно.
school-bad-time = Не удалось понять дату и время «{ $found }». Запишите их так: 01.09.2030 23:59.
school-format = Вид работы
school-format-homework = Классная или домашняя работа
school-format-points = На время, по баллам
school-format-icpc = На время, по правилам ICPC
school-format-hint-homework = Засчитывается и то, что ученик решил раньше.
school-format-hint-points = Места распределяются по сумме лучших баллов.
school-format-hint-icpc = Места — по числу решённых задач, затем по штрафу: время решения каждой задачи в минутах и по 20 минут за каждую неверную попытку до него.
school-only-during = Засчитывается только то, что отправлено после открытия и до срока сдачи.
school-show-standings = Ученики видят таблицу результатов работы на время
school-ask-review = Засчитывать принятые программы только после моего просмотра
school-help = Какая помощь разрешена до срока
school-allow-hints = Подсказки и указания на ошибки
school-allow-editorials = Разборы с решениями
school-allow-counterexamples = Контрпримеры и верные ответы на данные ученика
school-no-exam = Это не защита от списывания. Ученики не увидят отключённую помощь на сайте, но встроенные курсы опубликованы вместе с решениями. Для серьёзной контрольной составьте свои задачи.
school-give = Выдать задание
school-delete-assignment-hint = Вместе с заданием удалятся его отметки и зачёты. Программы учеников останутся.
school-delete-assignment = Удалить задание и его отметки

school-timed = на время
school-opens-at = откроется { $time }
school-due-at = сдать до { $time }
school-ended-at = срок истёк { $time }
school-no-deadline = без срока
school-no-hints = без подсказок
school-no-editorials = без разборов
school-no-counterexamples = без контрпримеров
school-with-review = программы проверяет учитель
school-extended = индивидуальный срок
school-total = Всего
school-how-marked = Всего баллов: { $total }. На «3» нужно набрать { $three } %, на «4» — { $four } %, на «5» — { $five } %.

school-views = Страницы задания
school-all-classes = Все классы
school-board = Доска
school-standings = Таблица результатов
school-marks = Отметки
school-edit = Изменить
school-projector = Проектор, без имён
school-show-names = Показать имена
school-legend = ✓ решена · 40 — баллы · ✗ не решена · ? ждёт проверки · ↻ переделать · пунктир — после срока · мелкая цифра — число попыток
school-no-pupils = В этом классе пока нет учеников.
school-solved-by = Решили
school-similar = Похожие программы
school-compare = найти
school-solved = Решено
school-penalty = Штраф
school-explain-next = Что объяснить
school-pupil-count = { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
       *[other] { $count } учеников
    }
school-single-mistakes = Единичные ошибки: { $count }
school-stuck = Нужна помощь
school-failures = { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[other] { $count } попыток
    } без новых баллов
school-waiting = Ждут вашей проверки
school-idle = Не приступали: { $count }
school-all-quiet = Здесь появятся общие ошибки класса и ученики, которым нужна помощь.

school-cell-untried = нет попыток
school-cell-judging = проверяется
school-cell-failed = не решена
school-cell-partial = баллы: { $points }
school-cell-solved = решена
school-cell-waiting = ждёт проверки учителя
school-cell-credited = зачтено
school-cell-redo = переделать
school-cell-late = после срока
school-cell-stuck = нужна помощь
school-cell-unread = есть новый комментарий

school-change = Что изменилось с прошлой попытки
school-previous = Прошлая попытка
school-comments = Комментарии
school-comment = Комментарий
school-unread = Новые комментарии
school-ask-teacher = Вопрос учителю
school-tell-pupil = Замечание для ученика
school-send-comment = Отправить комментарий
school-line = к строке
school-about-line = строка { $line }
school-to-board = К доске
school-credit = Зачтено
school-redo = Переделать
school-review-waiting = Программа прошла тесты и ждёт проверки учителя.
school-review-credited = Учитель зачёл эту программу.
school-review-redo = Учитель просит переделать эту программу.

school-has-left = выбыл
school-newcomers = Пришли в класс позже
school-newcomers-hint = Когда они пришли, срок сдачи уже истёк. Выдайте ученику это задание, чтобы назначить ему индивидуальный срок или поставить отметку.
school-admit = Выдать
school-marks-hint = Прочерк означает, что в срок ничего не отправлено. Нажмите на имя, чтобы поставить другую отметку или продлить ученику срок.
school-give-marks = Выставить { $count ->
        [one] { $count } отметку
        [few] { $count } отметки
       *[other] { $count } отметок
    }
school-give-marks-hint = Отметки будут выставлены по порогам, и ученики их увидят. После этого изменить отметку сможете только вы.
school-still-running = Не у всех истёк срок сдачи.
school-changed = После выставления отметок результаты изменились: из-за перепроверки, зачёта, нового решения или новых порогов. Учеников, у которых теперь выходит другая отметка: { $count }. Их отметки останутся прежними, пока вы их не измените.
school-change-to = Заменить на { $mark }
school-thresholds = Пороги
school-threshold = «{ $mark }» от
school-no-mark = Без отметки
school-reason-hint = Обязательна, если отметка отличается от рассчитанной по порогам. Ученик её увидит.
school-set-mark = Поставить отметку
school-own-deadline = Индивидуальный срок сдачи
school-own-deadline-hint = Если оставить поле пустым, срок будет как у класса: { $window }.
school-extend = Сохранить время

web-done-school-marks = Отметки выставлены.
web-done-school-some-marks = Пока страница была открыта, часть результатов изменилась, и эти отметки не выставлены. Посмотрите на них ещё раз.
