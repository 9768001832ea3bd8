help-import = Добавить на сайт задачи из пакетов или папок с тестами; до публикации они скрыты
help-import-paths = Папки или архивы zip и 7z, в каждом одна задача или несколько
help-import-slug = Короткое имя. По умолчанию имя папки или архива
help-import-update = Если короткое имя занято, добавить новую версию той задачи и сохранить её настройки
help-import-publish = Затем проверить задачи и опубликовать прошедшие проверку
help-import-teacher = Владелец новых задач. По умолчанию их может менять любой учитель
help-import-title = Название
help-import-time-limit = Лимит времени. Для папки с тестами по умолчанию 2
help-import-memory-limit = Лимит памяти. Для папки с тестами по умолчанию 256
help-import-input-file = Имя входного файла, помимо input.txt и стандартного ввода
help-import-output-file = Имя выходного файла, помимо output.txt и стандартного вывода
help-import-checker = Стандартный чекер (wcmp, lcmp, fcmp, yesno, rcmp4, rcmp6, rcmp9) или путь к исходному коду в пакете
help-import-samples = Столько первых тестов из папки считаются примерами
help-import-number = Номер в задачнике
help-import-rating = Начальный рейтинг
help-import-tags = Темы
help-import-examples =
    kletka import contest.zip
    kletka import ./tests --slug hall --title "Актовый зал" --time-limit 1
    kletka import ./hall --update --publish
help-publish = Проверить последние версии задач и показать ученикам прошедшие проверку
help-publish-problems = Короткие имена или номера
help-publish-force = Публиковать, даже если часть авторских решений получает не тот результат, лишь бы проходило одно верное
help-publish-examples =
    kletka publish hall
help-hide = Скрыть задачи от учеников; результаты сохранятся
help-hide-problems = Короткие имена или номера
help-hide-examples =
    kletka hide hall 38194
