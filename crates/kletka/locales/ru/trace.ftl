## `kletka run`

help-run = Запустить программу в песочнице на данных из стандартного ввода и показать её вывод
help-run-file = Файл с текстом программы
help-run-trace = Показать также выполнение по шагам и значения переменных
help-run-examples =
    kletka run sum.py < input.txt
    echo 2 3 | kletka run sum.pas --trace
    kletka run sum.cpp --trace --json < input.txt

## What a trace says about itself

trace-no-language = Программы на этом языке нельзя выполнить по шагам.
trace-included-files = В этой задаче к программе добавляется код автора, поэтому выполнить её по шагам нельзя.
trace-failed = Эту программу не удалось выполнить по шагам.
trace-other-output = При выполнении по шагам программа вывела не то же самое, что при обычном запуске. Так бывает, когда она использует переменную без значения, индекс за границей массива или случайные числа.
trace-cut = Шагов слишком много, поэтому показ обрывается на шаге { $count }. Возьмите данные поменьше или проверьте, нет ли бесконечного цикла.

## The site

trace-run-result = Результат запуска
trace-button = По шагам
trace-this-input = Выполнить по шагам на этом примере
trace-no-counterexample = Для этой попытки не найден пример с ошибкой, поэтому показать по шагам нечего.
trace-needs-script = Чтобы увидеть выполнение по шагам, включите в браузере JavaScript.
trace-back = Назад
trace-forward = Вперёд
trace-step = Шаг
trace-jump = К первому неверному значению
trace-enlarge = На весь экран
trace-legend = Синим выделена строка программы, которая выполнится следующей, жёлтым — то, что изменилось.
trace-keys = Клавиши: ← → Home End.
trace-calls = Вызовы
trace-main = основная программа
trace-line = строка
trace-variables = Переменные
trace-globals = Глобальные переменные
trace-output = Выведено
trace-ended = Программа завершилась.
trace-stopped = Здесь программа остановилась: { $verdict }.
trace-wrong-value = На этом шаге программа выведет «{ $actual }», а должно быть «{ $expected }».
trace-wrong-extra = На этом шаге программа выведет «{ $actual }», а больше ничего выводить не нужно.
trace-wrong-missing = Вывод закончился слишком рано: дальше должно быть «{ $expected }».

## The playground

playground-title = Песочница
playground-about = Программы сохраняются автоматически, и видите их только вы. Комментарий в первой строке станет названием программы.
playground-programs = Ваши программы
playground-new = Новая программа
playground-untitled = Без названия
playground-input-hint = Данные, которые прочитает программа
playground-keys = Ctrl+Enter — запустить; Esc, затем Tab — выйти из редактора.
playground-save = Сохранить
playground-delete = Удалить открытую программу
playground-delete-for-good = Да, удалить навсегда
playground-full = Больше программ сохранить нельзя: их уже { $count }. Удалите ненужные.
playground-no-program = Такой программы нет.
