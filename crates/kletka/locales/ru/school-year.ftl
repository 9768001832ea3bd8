# The register, colleagues, the new year, and the finer points of assignments.

school-register = Журнал
school-terms = Учебные периоды
school-term = { $number } { $count ->
        [2] полугодие
        [3] триместр
        [4] четверть
       *[other] период
    }
school-term-starts = Первые дни периодов
school-term-starts-hint = День и месяц, по порядку от начала учебного года. Четверти: 01.09 01.11 01.01 01.04. Полугодия: 01.09 01.01.
school-no-term = Такого учебного периода нет.
school-bad-terms = Запишите первые дни периодов по порядку, например 01.09 01.11 01.01 01.04. Периодов может быть не больше { $most }.
school-term-has-marks = За период, который вы убираете, уже выставлены итоговые отметки. Сначала уберите их.
school-mean = Средний балл
school-final-mark = Итоговая
school-not-assessed = н/а
school-absent-sign = н
school-absent = отсутствие
school-mark-absent = Поставить «н»
school-unmark-absent = Убрать «н»
school-absent-hint = Ученик с «н» не сможет открыть работу, пока вы не назначите ему индивидуальное время или не поставите отметку.
school-register-hint = В скобках — отметка по порогам: она ещё не выставлена и в средний балл не входит. Нажмите на клетку, чтобы поставить отметку или «н», а на название задания — чтобы выставить отметки всем.
school-save-final-marks = Сохранить итоговые
school-fill-by-mean = Заполнить пустые по среднему баллу
school-in-no-class = Отметки появятся, когда вы вступите в класс.
school-progress = Успехи по разделам
school-no-progress = Задач курса ученик пока не решал.
school-repeated-mistakes = Повторяющиеся ошибки
school-no-repeated-mistakes = Повторяющихся ошибок не видно.
school-times = { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[other] { $count } раз
    }

school-teachers = Учителя
school-add = Добавить
school-add-colleague = Добавить коллегу
school-remove-colleague = Убрать
school-colleague-hint = Постоянно или на время замены. Коллега увидит работы учеников, сможет выдавать задания, ставить отметки и менять пароли.
school-not-in-charge = Это может сделать только основной учитель класса или администратор.
school-new-year = Новый учебный год
school-next-name = Название в новом году
school-new-year-hint = Ученики перейдут в новый класс с теми же логинами и паролями. Этот класс с заданиями и журналом уйдёт в архив. Начинайте со старших классов.
school-move-up = Перевести класс
school-new-account = { $login } — новая учётная запись
school-known-account = { $login } из { $class }
web-done-school-moved-up = Класс переведён. Логины и пароли учеников прежние.
web-done-school-accounts-kept = Ученики добавлены. Логины и пароли у них прежние.
help-class-import-reuse = Не создавать новые учётные записи тем, кто уже есть в другом классе учителя

school-instructions = Пояснения для учеников
school-order-and-points = Порядок и баллы
school-move-earlier = Выше
school-move-later = Ниже
school-bad-points = Баллы за задачу — это целое число от 1 до { $most }.
school-choose-pupils = Выбрать учеников
school-choose-pupils-hint = Если никто не отмечен, задание получит весь класс.
school-for-chosen = отдельным ученикам
school-copy = Копировать
school-past-years = Задания прошлых лет
school-give-again = Выдать снова
school-own-start = Индивидуальное время начала
school-own-start-hint = До этого времени ученик не увидит задания. Если срок сдачи не указан, у него будет столько же времени, сколько было у класса.
school-early-own-deadline = Индивидуальный срок сдачи должен быть позже времени начала.
school-worth = { $count ->
        [one] { $count } балл
        [few] { $count } балла
       *[other] { $count } баллов
    }
school-solve-anew = Вы уже решали эту задачу, но здесь засчитывается только то, что вы отправите сейчас.
school-earlier-work-closed = Это решение отправлено до контрольной, в которой есть та же задача. Оно снова откроется, когда контрольная закончится.
school-move-by-colleague = Перевести этого ученика в класс другого учителя может только его учитель или администратор. Вы можете добавить ученика в тот класс, не убирая из этого.
school-borrowed-pupil = Этот ученик добавлен из класса другого учителя. Управлять его учётной записью могут только учителя того класса и администратор.
school-late-counts-apart = Решать можно и после срока, но эти баллы учитываются отдельно.
school-sent-late = Срок сдачи задания «{ $title }» уже истёк, поэтому баллы за эту попытку учитываются отдельно.

school-format-exam = Экзамен
school-format-hint-exam = Верны ли ответы, ученик узнает только после окончания экзамена. По каждой задаче засчитывается последний ответ.
school-verdicts-later = результаты после окончания
school-cell-sealed = ответ принят, результат — после окончания
web-status-sealed = Принято. Результат — после окончания экзамена
school-cli-sealed = Программа принята. Результат появится на сайте после окончания экзамена.
