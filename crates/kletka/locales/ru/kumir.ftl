## Kumir and the Robot

# The interpreter speaks Russian, like the language itself.
kumir-says = { $detail }
kumir-stopped = Программа остановилась из-за ошибки.
robot-hit-wall = Робот врезался в стену.
robot-missed = Осталось незакрашенных клеток: { $missed }.
robot-extra = Закрашено лишних клеток: { $extra }.
robot-missed-and-extra = Осталось незакрашенных клеток: { $missed }, закрашено лишних: { $extra }.
robot-wrong-finish = Клетки закрашены верно, но Робот остановился не там, где нужно.
robot-no-walk = Это не запись пути Робота.
robot-legend = Отмечены лишние клетки, а знаком «?» — пропущенные.
robot-own-field = Это ваше собственное поле, поэтому результат не сравнивается с правильным.
robot-counterexample = Самое маленькое поле, на котором программа ошибается.
robot-try-field = Запустить на этом поле
robot-field = Поле
robot-goal = Что должно получиться
robot-walk = Что сделал Робот
robot-change-field = Изменить поле для запуска
robot-only-kumir = Это задача для Робота. Программу нужно написать на языке Кумир.
robot-exam-rule = Баллы начисляются как на ОГЭ: 2 — если всё верно на каждом поле; 1 — если Робот не разбился, закрасил не больше 10 лишних клеток и пропустил не больше 10 нужных.
help-run-field = Поле для Робота: файл .fil
robot-field-needs-kumir = Поле нужно только программам на Кумире.

## Fields that cannot be read

robot-bad-field = В строке { $line } описания поля ошибка. { $reason }
robot-in-file = { $file }: { $reason }
robot-bad-size = Здесь должны стоять ширина и высота поля, от 1 до { $most }.
robot-bad-place = Здесь должны стоять столбец и строка Робота в пределах поля; счёт идёт от 0.
robot-bad-cell = Клетка записывается так: столбец, строка, стены (от 0 до 15), закраска (0 или 1), радиация, температура.
robot-cell-outside = Эта клетка лежит за пределами поля.
robot-bad-directive = После «kletka:» пишут endless, finish или, например, stretch x3 1..8 (меньшее число первым).
robot-bad-band = Растяжимые столбцы и строки должны лежать на поле и не повторяться; разных длин может быть не больше 16.
robot-vanishes = Столбец или строка с Роботом должны повторяться хотя бы один раз.
robot-stretched-too-far = Растянутое поле получается больше { $most } клеток в ширину или в высоту.
robot-too-many-fields = В задаче может быть не больше { $most } полей.
robot-no-model = Для полей нужно авторское решение на Кумире: оно показывает, какие клетки закрасить. Назовите его solution.kum или укажите в judge.yaml в ключе solution.
robot-model-failed = Авторское решение не справилось с полем. { $detail }
robot-foreign-key = В задаче для Робота ключ { $key } не используется.

## The workshop

authoring-section-robot = Робот
authoring-kind-robot = программу для Робота
authoring-field-fields = Поля из Кумира
robot-has-other-tests = В этой задаче уже есть обычные тесты. Для Робота создайте отдельную задачу.
robot-has-fields = Это задача для Робота: её тесты — поля на вкладке «Робот».
robot-fields = Поля
robot-results = Что закрашивает авторское решение
robot-hint-results = Проверьте, что все эти поля подходят под условие и закрашены верно: с ними сравнивают результат ученика.
robot-new-field = Новое поле
robot-points = Баллы
robot-points-plain = Решена или нет
robot-points-exam = Как на ОГЭ: 2, 1 или 0
robot-hint-statement = Рисунок поля добавится к условию автоматически.
robot-hint-fields = Программа проверяется на каждом поле; из растяжимого поля получается до 21 теста. Ученик увидит самое маленькое поле, на котором она ошиблась.
robot-hint-files = Файлы .fil, сохранённые в Кумире.
robot-hint-samples = Сколько первых полей показать в условии.
robot-hint-solution = Программа на Кумире. Клетки, которые закрасит она, должен закрасить и ученик.

## The field's editor and the animation

robot-word-help = Щёлкните по границе клеток, чтобы поставить или убрать стену.
robot-word-click = Щелчок по клетке:
robot-word-paint = закрашивает
robot-word-place = ставит Робота
robot-word-width = Ширина
robot-word-height = Высота
robot-word-endless = Поле бесконечно
robot-word-finish = Важно, где Робот остановится
robot-word-reset = Вернуть поле из примера
robot-word-text = Текст файла .fil
robot-word-unreadable = Текст поля не удаётся прочитать; исправьте его ниже.
robot-word-stretch = Если длина стены или прохода неизвестна, щёлкните по номеру столбца или строки: они станут растяжимыми.
robot-word-column = Столбец
robot-word-row = Строка
robot-word-fewest = повторяется от
robot-word-most = до
robot-word-times = раз
robot-word-play = Пуск
robot-word-pause = Пауза
robot-word-back = Шаг назад
robot-word-forward = Шаг вперёд
robot-word-position = Выполнено команд
robot-word-line = строка
robot-word-picture = Поле Робота
