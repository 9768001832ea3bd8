help-heading-usage = Вызов:
help-heading-examples = Примеры:
help-heading-commands = Команды
help-heading-arguments = Аргументы
help-heading-options = Параметры

help-kletka = Клетка: архив задач по школьной информатике с автоматической проверкой
help-examples =
    kletka serve
    kletka show cities
    kletka judge cities solution.pas
    kletka judge --help

help-any-help = Показать справку
help-any-version = Показать версию
help-any-data = Папка для всех данных. По умолчанию KLETKA_DATA или ~/.local/share/kletka
help-any-database = Адрес базы PostgreSQL. По умолчанию KLETKA_DATABASE или SQLite в папке данных
help-any-locale = Язык сообщений. По умолчанию язык системы
help-any-json = Вывести JSON
help-any-problem = Короткое имя задачи, её номер или путь к пакету (содержит / или кончается на .zip, .7z или .kpp)
help-any-language = Язык программы, например pascal, python или cpp. По умолчанию определяется по расширению файла

help-judge = Проверить программу и объяснить, где она ошибается
help-judge-file = Файл с текстом программы
help-judge-all-tests = Запустить и те тесты, которые были бы пропущены; баллы от этого не меняются
help-judge-no-explain = Не искать причину ошибки
help-judge-locate = Найти строку с ошибкой, пробуя небольшие правки программы
help-judge-examples =
    kletka judge cities solution.pas
    kletka judge cities solution.py --language pypy --all-tests
    kletka judge ./my-problem solution.cpp --json

help-solve = Вывести эталонный ответ для входных данных
help-solve-input = Файл с входными данными. По умолчанию стандартный ввод
help-solve-examples =
    kletka solve perimeter input.txt
    printf '2\n1 1\n1 2\n' | kletka solve perimeter

help-describe = Подобрать описание входных данных по тестам задачи
help-describe-examples =
    kletka describe ./my-problem

help-check = Проверить ответ и объяснить, что в нём не так
help-check-input = Файл с входными данными или - для стандартного ввода
help-check-output = Файл с ответом или - для стандартного ввода
help-check-examples =
    kletka check cities input.txt output.txt
    python3 solution.py < input.txt | kletka check cities input.txt -

help-problems = Показать список задач
help-problems-examples =
    kletka problems
    kletka problems --json

help-show = Показать условие задачи
help-show-examples =
    kletka show cities
    kletka show 38194 --locale en

help-verify = Проверить задачи: верны ли тесты и получают ли авторские решения ожидаемые вердикты
help-verify-problems = Короткие имена задач, их номера или пути к пакетам. По умолчанию все задачи
help-verify-save-seeds = Заново выбрать тесты задачи с описанием ввода и записать их в её judge.yaml
help-verify-examples =
    kletka verify
    kletka verify cities ./my-problem --json

help-submit = Отправить программу на сайт и дождаться результата
help-submit-problem = Короткое имя задачи на сайте
help-submit-file = Файл с текстом программы
help-submit-server = Адрес сайта
help-submit-token = Ваш токен API из профиля на сайте. По умолчанию KLETKA_TOKEN: так его не увидят другие пользователи компьютера
help-submit-examples =
    export KLETKA_TOKEN=…
    kletka submit cities solution.pas --server http://127.0.0.1:8080

help-doctor = Показать, как изолированы программы, какие языки работают и как исправить остальное
help-doctor-examples =
    kletka doctor
    kletka doctor --json

help-completions = Вывести скрипт автодополнения для оболочки
help-completions-shell = bash, zsh, fish, elvish или powershell
help-completions-examples = kletka completions bash > ~/.local/share/bash-completion/completions/kletka

help-manual = Записать страницы руководства для man
help-manual-folder = Папка для них
help-manual-examples = kletka manual ~/.local/share/man/man1
