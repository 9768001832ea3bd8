# Why a call about classes, assignments or marks was refused.

school-no-class = Такого класса нет.
school-no-assignment = Такого задания нет, или оно ещё не открылось.
school-long-name = Текст «{ $name }» слишком длинный. Допустимое число знаков: { $count }.
school-long-text = Текст слишком длинный. Допустимое число знаков: { $count }.
school-class-needs-name = Введите название класса, например 7Б.
school-class-exists = Класс { $name } уже есть. Выберите другое название или сначала уберите тот класс в архив.
school-class-not-empty = Удалить можно только класс без учеников, результатов и отметок. Этот класс можно убрать в архив.
school-class-full = В классе может быть не больше { $count } учеников.
school-class-changed = Этот класс сейчас меняет кто-то ещё. Никто не добавлен, попробуйте ещё раз.
school-which-teacher = Класс { $name } есть у нескольких учителей. Укажите нужного: --teacher ЛОГИН.
school-pupil-needs-name = Укажите фамилию и имя.
school-not-a-pupil = Этот человек теперь учитель, и менять его учётную запись может только администратор.
school-shared-pupil = Этот ученик состоит и в классе другого учителя, или у него остались там результаты. Исключите его из своего класса или попросите администратора удалить его.
school-bad-code = Класса с таким кодом нет. Уточните код у учителя; он набирается латинскими буквами.
school-pupils-only = Вступить в класс может только ученик.
school-bad-zone = «{ $name }» — не часовой пояс. Выберите пояс из списка.

school-needs-title = Введите название задания.
school-needs-problems = Выберите хотя бы одну задачу.
school-many-problems = В задании может быть не больше { $count } задач.
school-needs-classes = Выберите хотя бы один класс.
school-needs-deadline = Для работы на время нужен срок сдачи: укажите его для класса { $class }.
school-early-deadline = Срок для класса { $class } должен быть позже открытия.
school-early-extension = Индивидуальный срок сдачи должен быть позже, чем срок класса.
school-shared-assignment = Это задание выдано и классу другого учителя, поэтому менять его может только администратор.
school-class-has-marks = В классе { $class } уже выставлены отметки, поэтому отозвать у него задание нельзя.
school-duration-after-work = Ученики уже отправили решения, и если задать длительность, они пропадут из результатов. Оставьте это поле пустым или сделайте копию задания.
school-no-standings = Таблица результатов есть только у работы на время.
school-private-standings = Учитель не показывает таблицу результатов этой работы.

school-help-off = Учитель отключил эту помощь на время задания.
school-counterexamples-off = Учитель отключил контрпримеры на время задания.
school-answers-off = Пока идёт задание, вывод на ваших данных не проверяется.

school-bad-thresholds = Пороги — это целые проценты от 0 до 100, и каждый следующий больше предыдущего.
school-bad-mark = Отметка — это 2, 3, 4 или 5.
school-needs-reason = Эта отметка отличается от рассчитанной по порогам, поэтому укажите причину.
school-no-review = Этой попытке не нужна проверка учителем.
school-no-teacher = Вы не состоите ни в одном классе, поэтому комментарий никто не прочтёт.
school-empty-comment = Комментарий пуст.
school-bad-line = Строки этой программы нумеруются от 1 до { $count }.
school-many-comments = К одной попытке можно написать не больше { $count } комментариев.

# Columns, on pages and in exported files.

school-number = №
school-pupil = Ученик
school-class = Класс
school-points = Баллы
school-percent = Процент
school-late-points = Баллы после срока
school-earned = По порогам
school-mark = Отметка
school-reason = Причина
school-not-attempted = нет работы
school-undecided = на проверке

# The command line.

school-cli-password = Пароль
school-cli-login = Логин
school-cli-known = уже в классе
school-cli-also-in = { $name } есть и в классе { $class }. Если это один человек, переведите его на странице класса или импортируйте список с --reuse.
school-cli-added = Класс { $class }: новых учётных записей — { $added }, уже были в классе — { $known }. Пароли показываются только один раз.
school-cli-dry-run = Класс { $class }: будет создано учётных записей — { $added }, уже в классе — { $known }. Ничего не изменено.
school-cli-pick = --pick { $pick }: { $label }
school-cli-not-a-teacher = { $login } — ученик. Сначала сделайте его учителем: kletka user role { $login } teacher
school-cli-no-teacher = У класса нет учителя, поэтому его видят только администраторы. Передать класс можно на его странице.

help-class = Управлять классами
help-class-examples =
    kletka class import 7Б 7b.xlsx --teacher olga
help-class-import = Создать учётные записи учеников по списку класса
help-class-import-name = Класс; если его нет, он будет создан
help-class-import-file = Список в XLSX, CSV или простым текстом; «-» читает стандартный ввод
help-class-import-teacher = Учитель класса. По умолчанию — учитель сайта, если он один
help-class-import-pick = Какой вариант выбрать, если список можно прочитать по-разному
help-class-import-include = Считать учениками эти строки, например 3,17
help-class-import-exclude = Пропустить эти строки; их номера показывает --dry-run
help-class-import-dry-run = Показать имена и логины, ничего не меняя
help-class-import-examples =
    kletka class import 7Б 7b.xlsx --dry-run
    kletka class import 7Б 7b.csv --teacher olga --json
