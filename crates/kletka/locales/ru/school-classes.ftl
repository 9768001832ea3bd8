# The pages of classes and pupils.

school-classes = Классы
school-pupils = Ученики
school-teacher = Учитель
school-save = Сохранить
school-cancel = Отмена
school-next = Дальше
school-delete = Удалить
school-rename = Переименовать
school-invitation = Ведёте уроки? Вставьте список класса, и у каждого ученика появится учётная запись.
school-first-steps = С чего начать
school-step-class = Создайте класс и вставьте его список или загрузите файл из журнала.
school-step-slips = Распечатайте карточки с логинами и паролями, разрежьте и раздайте.
school-step-assignment = Выдайте задание. На уроке вкладка «Доска» покажет, кому нужна помощь.
school-step-marks = Выставьте отметки и скачайте их для журнала.
school-new-class = Новый класс
school-class-name = Название
school-class-name-hint = Например, 7Б
school-create-class = Создать класс
school-zone = Часовой пояс школы
school-zone-hint = В нём вводятся и показываются сроки. Смена пояса не сдвигает уже назначенные сроки.

school-add-pupils = Добавить учеников
school-paste-list = Вставьте список: по одному ученику в строке
school-list-example = Фамилия Имя Отчество
school-or-file = Или выберите файл из Excel или журнала (XLSX, CSV)
school-preview = Показать список
school-preview-hint = Ученики будут добавлены только после того, как вы проверите список.
school-check-list = Проверьте список
school-also-in = есть и в классе { $class }: укажите, тот же ли это ученик
school-all-known = Все эти ученики уже есть в классе.
school-keep-order = Сохранить этот порядок
school-make-accounts = Создать { $count ->
        [one] { $count } учётную запись
        [few] { $count } учётные записи
       *[other] { $count } учётных записей
    }
school-slips = Логины и пароли
school-slips-once = Распечатайте или сохраните эту страницу сейчас: посмотреть эти пароли потом будет нельзя. Потерянный пароль можно заменить на странице класса.
school-local-address = Адрес, по которому вы открыли сайт, работает только на этом компьютере, поэтому в карточках он не указан. Ученикам нужен сетевой адрес: его выводит команда «kletka serve --listen 0.0.0.0:8080».
school-address = Сайт
school-to-class = К классу

school-forgot = Сбросить пароль
school-new-password = Выдать новый пароль
school-all-passwords = Новые пароли всем
school-all-passwords-hint = Старые пароли перестанут действовать, а вы получите новые карточки для печати.
school-replace-passwords = Заменить все пароли
school-hand-over = Передать учителю
school-archive = Архив
school-archived = в архиве
school-archive-hint = У класса в архиве сохраняются учётные записи, работы и отметки, но ученики больше не видят его заданий.
school-do-archive = Убрать в архив
school-unarchive = Вернуть из архива
school-delete-class = Удалить класс
school-all-marks = Все отметки:

school-full-name = Фамилия и имя
school-move-to = Перевести в класс
school-no-class-choice = Без класса
school-move-hint = Результаты и отметки останутся в этом классе, и ученик по-прежнему будет их видеть. В класс другого учителя ученик вступает по коду.
school-move = Перевести
school-delete-pupil-hint = Учётная запись будет удалена вместе со всеми программами, комментариями и отметками. Отменить это нельзя.
school-delete-pupil = Удалить ученика и все его данные

school-by-code = Вступление по коду
school-code-off = Ученики могут вступить в класс и сами — по коду, который вы напишете на доске.
school-code-on = Выключите код, когда все вступят. Ученики вводят его на странице
school-make-code = Получить код
school-join-link = Вступить в класс по коду
school-join-title = Вступить в класс
school-join-class = Вступить в класс { $class }
school-code = Код класса
school-code-hint = Его даёт учитель.
school-join-hint = Учитель этого класса будет видеть ваши программы и сможет заменить ваш пароль.
school-join = Вступить

web-done-school-deleted = Удалено.
web-done-school-nobody-new = Новых учеников нет, поэтому нет и новых паролей.
web-done-school-joined = Вы в классе. Его задания будут появляться здесь и на главной странице.
