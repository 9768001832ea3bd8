help-new = Начать пакет: небольшая готовая задача, которую можно переделать в свою
help-new-dir = Папка, которую нужно создать; её имя станет коротким именем задачи
help-new-examples =
    kletka new treasure
    kletka verify ./treasure

help-export = Выгрузить задачу в пакет, с которым работают другие системы
help-export-dir = Пакет записывается в DIR/КОРОТКОЕ-ИМЯ
help-export-format = Версия Problem Package Format; verifyproblem от Kattis читает legacy. По умолчанию: 2025-09
help-export-examples =
    kletka export cities ./packages
    kletka export ./polygon-package.zip ./packages --format legacy

cli-folder-taken = { $file } уже существует, и это не пустая папка. Уберите её или выберите другое место.
cli-new-title = Наибольшее число
cli-new-done = Пакет создан в { $file }. Измените его и запустите: kletka verify { $file }
cli-exporting = Выгружаем { $name }
cli-export-note = Обратите внимание:
cli-export-done = Пакет записан в { $file }
