## Running

site-serving = «Клетка» работает по адресу:
site-only-here = Сайт открывается только с этого компьютера. Чтобы он открывался у учеников, добавьте --listen 0.0.0.0:{ $port }
site-data-folder = Папка данных: { $path }
site-setup-link = Откройте эту одноразовую ссылку, чтобы создать учётную запись администратора:
site-worker-alone = В { $path } пока нет сайта. Чтобы проверять программы для сайта на другой машине, задайте KLETKA_DATABASE.
site-worker-ready = Проверка запущена. Сколько программ проверяется одновременно: { $count }.
site-stopping = «Клетка» остановится, когда закончит начатые проверки. Чтобы остановить её сразу, нажмите Ctrl+C ещё раз: ничего не потеряется.
site-see-doctor = Как это исправить, подскажет `kletka doctor`. Сайт без проверки запускает команда `kletka serve --workers 0`.
site-bad-address = «{ $address }» — не адрес с портом. Напишите, например, 127.0.0.1:8080 или 0.0.0.0:8080.
site-address-in-use = Адрес { $address } занят, возможно, другой «Клеткой». Остановите её или выберите другой порт в --listen.
site-address-forbidden = Этому пользователю нельзя занять адрес { $address }. Выберите в --listen порт больше 1023.
site-cannot-listen = Не удалось занять адрес { $address }: { $detail }

## Accounts and the database

site-user-added = Создана учётная запись { $login } с ролью { $role }.
site-password = Пароль: { $password }
site-password-set = У { $login } новый пароль; все сеансы завершены.
site-role-set = Теперь у { $login } роль { $role }.
site-user-renamed = Теперь у учётной записи логин { $login } и имя { $name }.
site-user-blocked = Учётная запись { $login } заблокирована; сеансы завершены, токены API отозваны.
site-user-unblocked = В учётную запись { $login } можно входить.
site-user-deleted = Учётная запись { $login } удалена.
site-user-has-work = Вместе с { $login } будут удалены решения ({ $submissions }) и отметки ({ $marks }). Чтобы удалить всё это, добавьте --force, а чтобы сохранить, выполните «kletka user block».
site-column-login = Логин
site-column-role = Роль
site-column-name = Имя
site-worker-granted = Теперь роль { $role } может проверять программы, но не может читать пароли, сеансы и токены.
site-recounted = Счётчики и рейтинги пересчитаны по попыткам.

## Help

help-serve = Запустить сайт и проверять решения
help-serve-listen = Адрес и порт. По умолчанию 127.0.0.1:8080: сайт открывается только с этого компьютера
help-serve-workers = Сколько программ проверять одновременно; при 0 проверяет только `kletka worker`. По умолчанию зависит от числа ядер и памяти
help-serve-examples =
    kletka serve
    kletka serve --listen 0.0.0.0:8080
    kletka serve --workers 0 --database postgres://kletka@db/kletka

help-worker = Проверять решения для сайта, который запущен отдельно
help-worker-workers = Сколько программ проверять одновременно. По умолчанию зависит от числа ядер и памяти
help-worker-examples =
    kletka worker --workers 2
    kletka worker --database postgres://kletka_worker@db/kletka

help-user = Управлять учётными записями
help-user-examples =
    kletka user add anna --role teacher
    kletka user password admin
help-any-login = Логин пользователя
help-any-password-stdin = Взять пароль из первой строки стандартного ввода. По умолчанию пароль придумывается и выводится

help-user-add = Создать учётную запись
help-user-add-role = Роль: ученик, учитель или администратор. По умолчанию pupil
help-user-add-name = Имя, которое видно на сайте. По умолчанию логин
help-user-add-examples =
    kletka user add anna
    kletka user add olga --role teacher --password-stdin < password.txt

help-user-list = Показать список учётных записей
help-user-list-examples =
    kletka user list
    kletka user list --json

help-user-password = Заменить забытый пароль
help-user-password-examples =
    kletka user password admin
    kletka user password anna --password-stdin < password.txt

help-user-role = Изменить роль пользователя
help-user-role-role = Новая роль
help-user-role-examples =
    kletka user role olga admin

help-user-rename = Изменить логин или имя
help-user-rename-new-login = Новый логин
help-user-rename-name = Новое имя, которое видно на сайте
help-user-rename-examples =
    kletka user rename anna kim.a
    kletka user rename anna --name "Ким Анна"

help-user-block = Закрыть человеку вход, сохранив его работы
help-user-block-examples =
    kletka user block anna

help-user-unblock = Снять блокировку или ограничение после неверных паролей
help-user-unblock-examples =
    kletka user unblock anna

help-user-delete = Удалить учётную запись навсегда
help-user-delete-force = Удалить, даже если есть решения или отметки; они тоже будут удалены
help-user-delete-examples =
    kletka user delete anna
    kletka user delete anna --force

help-user-token = Вывести новый токен API
help-user-token-name = Для чего нужен токен: по этому названию его можно найти в профиле
help-user-token-examples =
    kletka user token anna
    export KLETKA_TOKEN=$(kletka user token anna --name laptop)

help-database = Обслуживать базу данных
help-database-examples =
    kletka database grant-worker kletka_worker
    kletka database recount

help-database-grant-worker = Разрешить роли PostgreSQL проверять программы, и больше ничего
help-database-grant-worker-role = Роль, которая уже есть в PostgreSQL
help-database-grant-worker-examples =
    kletka database grant-worker kletka_worker --database postgres://kletka@db/kletka

help-database-recount = Пересчитать все счётчики и рейтинги по попыткам
help-database-recount-examples =
    kletka database recount
