# Submissions, their results and explanations.

web-submission = Попытка { $id }
web-status-queued = В очереди
web-status-running = Проверяется
web-status-done = Проверено
web-place = Место в очереди: { $place }
web-tests-done = Проверено тестов: { $done } из { $total }
web-score = Баллы: { $score } из { $max }
web-out-of = { $score } из { $max }
web-not-your-fault = Это сбой проверки, а не ваша ошибка. Попытка не засчитана; скажите о ней учителю.
web-group = Группа { $number }
web-test = Тест
web-test-verdict = Тест { $number }: { $verdict }
web-test-is-secret = Данные этого теста закрыты.
web-test-table = Время и память по тестам
web-result = Результат
web-time = Время
web-memory = Память
web-compile-log = Сообщения компилятора
web-program = Программа
web-open-in-editor = Открыть в редакторе
web-rejudge = Перепроверить

web-explaining = Ищем причину ошибки…
web-explanation = Что пошло не так
web-mistake = Похоже на частую ошибку.
web-line = Строка { $line }
web-counterexample = Вот пример, на котором программа ошибается.
web-expected = Верный ответ
web-actual = Ваш вывод
web-try-input = Исправить и запустить на этом примере

web-my-submissions = Мои попытки
web-everyones-submissions = Все попытки
web-mine = Мои
web-everyones = Все
web-no-submissions = Попыток пока нет.
web-older = Более ранние
web-sent = Отправлено
web-author = Автор
web-problem = Задача
web-points = Баллы
web-old = Было
web-new = Стало
web-compare = Сравнить выбранные
web-difference = Что изменилось
web-no-difference = Тексты этих попыток совпадают.
