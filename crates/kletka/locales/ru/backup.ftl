## Saving and restoring

backup-contents = создана { $time }; учётных записей: { $people }, попыток: { $submissions }
backup-saved = Копия { $file } сохранена ({ $contents }).
backup-whole = Копия { $file } не повреждена ({ $contents }).
backup-restored = Сайт восстановлен из копии { $file } ({ $contents }).
backup-replaced-is-kept = Сайт, который был здесь раньше, сохранён в { $file }.
backup-language-restored = Восстановлен язык программирования: { $file }.
backup-damaged-is-in-folder = Повреждённая база данных перенесена в { $file }.
backup-damaged-is-in-schema = Таблицы повреждённой базы данных перенесены в схему { $schema }.

backup-database-empty =
    База данных сайта пуста или пропала, но есть резервные копии. Чтобы восстановить сайт, выполните с теми же --data и --database:
      kletka restore "{ $file }"
    Если вы хотите создать новый сайт, перенесите папку { $folder } в другое место.
backup-database-damaged =
    База данных сайта повреждена. Чтобы восстановить сайт из последней резервной копии, выполните с теми же --data и --database:
      kletka restore --force "{ $file }"
    Повреждённая база сохранится. Остальные копии лежат в { $folder }.
backup-database-damaged-no-backups = База данных сайта ({ $place }) повреждена, а резервных копий в папке данных нет. Если копия есть в другом месте, выполните `kletka restore --force ФАЙЛ`. Повреждённая база сохранится.

backup-no-site = В { $folder } нет сайта. Укажите его папку данных через --data или его базу через --database.
backup-in-the-way = { $file } уже существует, и это не резервная копия. Выберите другое имя файла.
backup-no-folder = Не удаётся записать { $file }: такой папки нет.
backup-cannot-write = Не удаётся записать { $file }: { $cause }.
backup-disk-full = На диске не хватает места для { $file }. Прежние копии не тронуты.
backup-stopped = Сервер останавливается, поэтому копия не закончена.
backup-not-kept = Такой копии нет. Возможно, её место заняла более новая.

backup-no-file = Файла { $file } нет.
backup-cannot-read = Не удаётся прочитать { $file }: { $cause }.
backup-foreign = { $file } — не резервная копия «Клетки». Ничего не изменено.
backup-damaged = Файл { $file } повреждён или скопирован не до конца. Ничего не изменено. Попробуйте другую копию.
backup-newer = Копия { $file } сделана более новой версией «Клетки». Чтобы восстановить её, обновите программу.
backup-site-has-data = Здесь уже есть сайт, поэтому ничего не изменено. Чтобы заменить его, добавьте --force; чтобы восстановить рядом, укажите другую папку через --data.
backup-site-is-damaged = База данных здесь повреждена; ничего не изменено. Добавьте --force, чтобы отложить её в сторону и восстановить сайт.
backup-site-is-running = Сайт сейчас работает, поэтому ничего не изменено. Остановите его серверы и проверяющие процессы и повторите.

## The page

backup-title = Резервные копии
backup-intro = Резервная копия — это весь сайт в одном файле: учётные записи, классы, задачи, попытки и отметки. Пока она создаётся, ученики могут работать.
backup-make = Создать копию сейчас
backup-none = Копий пока нет.
backup-made = Создана
backup-occasion = Вид
backup-size = Размер
backup-download = Скачать
web-occasion-nightly = Ночная
web-occasion-manual = Вручную
web-occasion-replaced = Перед восстановлением
web-done-backup = Копия создана. Скачайте её и храните на другом диске.
backup-delete = Удалить
backup-delete-for-good = Удалить навсегда
backup-cannot-delete = Не удалось удалить копию: { $cause }
backup-low-disk = На диске сервера осталось { $free }. Когда место закончится, работы перестанут сохраняться. Чтобы освободить его, скачайте старые копии и удалите их.
web-done-backup-deleted = Копия удалена.
backup-keeping-title = Храните копию отдельно
backup-keeping = Сайт сам делает копию каждую ночь, а если был выключен — вскоре после запуска. Хранятся только последние копии: ночных — { $nightly }, созданных вручную — { $manual }. Они лежат в этой папке:
backup-same-disk = Они на том же диске, что и сайт, и пропадут вместе с ним, поэтому время от времени скачивайте свежую. В файле имена и работы учеников: не оставляйте его в общем доступе.
backup-restoring-title = Как восстановить
backup-restoring = Остановите сайт и выполните на сервере:

## Help

help-backup = Сохранить весь сайт в один файл, не останавливая его
help-backup-file = Куда записать. Прежняя копия с таким именем заменяется
help-backup-examples =
    kletka backup school.kletka
    kletka backup /media/usb/school.kletka --data /var/lib/kletka

help-restore = Восстановить сайт из резервной копии
help-restore-file = Файл, созданный командой `kletka backup` или самим сайтом
help-restore-force = Заменить сайт, который уже есть; сначала сохраняется его копия
help-restore-check = Только проверить, не повреждён ли файл
help-restore-examples =
    kletka restore school.kletka
    kletka restore school.kletka --database postgres://kletka@db/kletka
