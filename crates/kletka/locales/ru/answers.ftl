# Answer problems: variants, data files and answers of several parts.

answers-pending = Ваш вариант готовится.
answers-reload = Обновить
answers-failed = Не удалось составить ваш вариант. Попробуйте через минуту, а если не поможет — скажите учителю.
answers-not-ready = Ваш вариант ещё не готов. Откройте задачу заново.
answers-other-variant = Пока страница была открыта, ваш вариант изменился: началась или закончилась контрольная либо учитель исправил задачу. Ответ не проверялся. Перечитайте условие.
answers-outdated = Пока вариант составлялся, задачу изменили.
answers-guest = Чтобы отправить ответ, нужно войти. После входа вы вернётесь к этой задаче.
answers-data-file = Ваш файл:
answers-line-count = { $count ->
        [one] { $count } строка
        [few] { $count } строки
       *[other] { $count } строк
    }
answers-parts-hint = Вопросов: { $count }. Ответ на каждый пишите в отдельной строке. Если ответа пока нет, поставьте прочерк.
answers-part-count = Строк должно быть { $expected }, а их { $found }.
answers-refused = Ответ не проверялся. { $reason } Ответ на каждый вопрос пишите в отдельной строке, а если ответа пока нет, поставьте прочерк.
answers-partly-right = Ответ верен частично. Баллы: { $score } из { $max }.
answers-part-right = Вопрос { $number }: верно.
answers-part-wrong = Вопрос { $number }: пока неверно.
answers-expected = Верный ответ: «{ $answer }».
answers-pupils-variant = Вариант ученика
answers-its-statement = Условие с этими числами
answers-right-answer = Верный ответ
answers-run-is-free = Оценивается только ответ, а не программа. Файлы из условия программа может открыть по имени.
answers-keys = Ctrl+Enter — запустить; Esc, затем Tab — выйти из редактора.
answers-cli-variants = Задача с вводом ответа. На сайте каждый ученик получает свои числа.

answers-key-needs-kind = Ключ «{ $key }» бывает только в задаче с «kind: answer».
answers-key-needs-variants = Ключ «{ $key }» бывает только в задаче с вариантами: в ней есть «input» или «generator» и нет «answers».
answers-key-needs-file = Для ключа «{ $key }» нужен ключ «data_file».
answers-key-with-answers = В задаче с вводом ответа задают либо готовые ответы («answers»), либо описание вариантов («{ $key }»), но не то и другое сразу.
answers-no-solution = Для вариантов нужно решение, которое вычислит ответы.
answers-bad-own-answer = В ответе должно быть по строке на каждую часть из «parts». { $reason }
answers-long-answer = Ответ длиннее { $most } байт.
answers-large-input = Вариант занимает больше { $mib } МБ.
answers-bad-input = Генератор вывел недопустимые данные. { $reason } Данные: { $input }
answers-on-input = { $fault } Данные: { $input }
answers-turned-down = Для этого варианта решение ничего не выводит.
answers-all-turned-down = Решение ничего не вывело ни на одном наборе данных. Проверено наборов: { $count }.
answers-disagree = Программа выводит «{ $found }», а другое верное решение — «{ $expected }».
answers-unknown-name = В тексте есть «{ $name }» в двойных фигурных скобках, но в данных такой величины нет.
answers-guessable = Ответ «{ $answer }» верен в слишком многих вариантах: в { $count } из { $total }. Это больше { $percent } %, так что его можно угадать или списать.

authoring-field-parts = Баллы за вопросы
authoring-hint-parts = Например, «40 60», если вопросов несколько. Тогда каждому вопросу соответствует одна строка ответа.
authoring-field-data-file = Файл с данными
authoring-hint-data-file = Если ученик получает свой вариант в виде файла, укажите имя файла, например numbers.txt.
authoring-field-data-from-line = Файл начинается со строки
authoring-hint-data-from-line = В предыдущих строках варианта стоят числа для условия.
authoring-hint-variants = Здесь можно дать каждому ученику свой вариант: опишите его данные и добавьте программу, которая читает их и печатает ответ. Там, где в условии должно стоять значение a, напишите {"{{a}}"}. Если ответ у всех один, просто введите его на вкладке «Настройки».
