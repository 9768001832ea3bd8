# Logging in, the profile and the administrator's pages.

web-login-title = Вход
web-login = Логин
web-login-hint = Короткое имя для входа, без пробелов, например ivanov7a.
web-name = Фамилия и имя
web-name-hint = Так вы будете подписаны на сайте.
web-password = Пароль
web-password-again = Пароль ещё раз
web-password-hint = Не короче { $count } { $count ->
        [one] символа
        [few] символов
       *[other] символов
    }.
web-passwords-differ = Пароли не совпали. Введите оба ещё раз.
web-forgot-password = Забыли пароль? Учитель выдаст новый.
web-session-ended = Сеанс закончился. Войдите снова: набранное решение не пропадёт.
web-no-account = Вы здесь впервые?
web-ask-for-account = Нет учётной записи? Попросите у учителя логин и пароль или код класса.
web-have-account = Уже есть учётная запись?
web-register = Зарегистрироваться
web-register-title = Регистрация
web-registration-closed = Регистрация закрыта. Попросите у учителя логин и пароль или код класса.
web-create-account = Создать учётную запись
web-setup-title = Первый администратор
web-setup-text = Эта учётная запись будет управлять сайтом. Ссылка сработает только один раз.
web-setup-registration = Разрешить свободную регистрацию
web-setup-registration-hint = Тогда любой, кто откроет сайт, сможет завести учётную запись и запускать программы на этом сервере. Иначе ученики получают логин или код класса у учителя. Это можно изменить позже в разделе «Управление».

web-profile = Профиль
web-progress = Прохождение курса
web-totals = Итоги
web-total-solved = Решено задач
web-total-tried = Начато, но не решено
web-code-level = Уровень: программы
web-answer-level = Уровень: ответы
web-level-hint = Уровень появляется после первых попыток. Задачу, рейтинг которой равен уровню, ученик решает примерно в половине случаев.
web-old-password = Текущий пароль
web-new-password = Новый пароль
web-change-password = Сменить пароль
web-tokens = Токены API
web-tokens-hint = С токеном команда kletka submit и другие программы действуют от вашего имени. Берегите его, как пароль.
web-token-name = Название
web-token-made = Вот новый токен. Скопируйте его сейчас: он виден только на этой странице.
web-create-token = Создать токен
web-created = Создан
web-used = Использован
web-revoke = Отозвать

web-role = Роль
web-role-pupil = Ученик
web-role-teacher = Учитель
web-role-admin = Администратор
web-roles-hint = Учитель ведёт классы и задачи, видит решения учеников и закрытые тесты. Администратор ещё и управляет учётными записями.
web-save-role = Сохранить роль
web-people-search = Имя или логин
web-people-count = { $count } { $count ->
        [one] человек
        [few] человека
       *[other] человек
    }
web-on-site-since = На сайте с
web-add-person = Добавить
web-password-is-made = Пароль будет создан автоматически.
web-password-made = Вот пароль. Передайте его сейчас: он виден только на этой странице.
web-reset-password = Выдать новый пароль
web-reset-password-hint = Если пароль забыт, выдайте новый. Старый пароль и токены API перестанут действовать.
web-rename = Переименовать
web-lift-lock-out = Снять ограничение на вход
web-lock-out-hint = Если сайт пишет «Слишком много неверных паролей», эта кнопка позволит войти сразу. Пароль останется прежним.
web-block = Заблокировать
web-block-account = Заблокировать учётную запись
web-block-hint = Человек выйдет с сайта на всех компьютерах и не сможет войти, а его токены API будут отозваны. Работы сохранятся, и блокировку можно будет снять.
web-blocked = вход закрыт
web-is-blocked = Администратор заблокировал эту учётную запись: войти в неё нельзя.
web-unblock = Разблокировать
web-delete = Удалить
web-delete-account = Удалить учётную запись
web-delete-hint = Учётная запись будет удалена навсегда вместе с решениями ({ $submissions }) и полученными отметками ({ $marks }). Чтобы сохранить их, лучше заблокируйте её.
web-delete-keeps-classes = Классы этого учителя ({ $count }) останутся вместе с учениками, заданиями, отметками и комментариями. На странице класса его можно передать другому учителю.
web-delete-keeps-problems = Задачи этого учителя ({ $count }) перейдут к администратору.
web-deleted-account = Учётная запись удалена
web-done-unlocked = Ограничение снято: можно входить.
web-done-unblocked = Учётная запись разблокирована.
web-done-account-deleted = Учётная запись удалена.
web-registration-is-on = Включена: завести учётную запись может любой, кто откроет сайт.
web-registration-is-off = Выключена: ученики получают логин или код класса у учителя.
web-turn-on = Включить
web-turn-off = Выключить

web-workers = Проверяющие компьютеры
web-worker = Компьютер
web-worker-starting = запускается
web-no-workers = Решения некому проверять. Запустите kletka worker, а если он не запускается — kletka doctor.
web-slots = Потоков
web-languages = Языки
web-seen = На связи
web-waiting = Ждут проверки
web-being-judged = Проверяются
web-longest-wait = Самое долгое ожидание
web-queue-now = Сейчас
web-queue-recent = За 5 минут
web-verdicts = Проверено решений
web-median-wait = Половина ждала не дольше
web-p95-wait = 95 % ждали не дольше
