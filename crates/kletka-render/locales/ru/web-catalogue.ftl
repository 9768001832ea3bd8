# The course and the list of problems.

web-motto = Программирование по клеточкам
web-pitch = Задачи о таблицах и клетчатых полях: от первого двойного цикла до олимпиады. Отправьте программу и сразу узнайте результат. А если она ошибается, Клетка найдёт маленький пример и покажет, где именно.
web-needs-setup = У сайта ещё нет администратора. Откройте одноразовую ссылку, которую напечатала команда kletka serve.
web-begin = Начать с первого урока
web-all-problems = Все задачи
web-unit = Раздел { $number }
web-read-lesson = Прочитать урок
web-next-unit = Следующий раздел: { $title }
web-next-problem = Дальше: { $title }
web-problem-count = { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
web-solved-of = решено { $solved } из { $total }
web-number = № { $number }
web-by-hand = без программы
web-hidden = скрыта от учеников
web-solve = Решить
web-log-in-and-solve = Войти и решить
web-standing-untried = Ещё не решали
web-standing-tried = Пока не решена
web-standing-partial = Лучший результат: { $score }
web-standing-solved = Решена
web-attempt-counts = Принято попыток: { $accepted }, отклонено: { $rejected }
web-legend = Чем выше рейтинг, тем труднее задача; ≈ — он ещё уточняется; ✓ и ✗ — принятые и отклонённые попытки.
web-nothing-found = Таких задач нет. Попробуйте убрать один из фильтров.

web-search-hint = Номер, название или слова из условия
web-reset = Сбросить фильтры
web-only-unsolved = Только нерешённые
web-rating = Рейтинг
web-rating-provisional = Предварительный рейтинг
web-any-rating = Любой
web-band-lt800 = до 800
web-band-800-1199 = 800–1199
web-band-1200-1599 = 1200–1599
web-band-1600plus = 1600+
web-band-unrated = без рейтинга
web-difficulty-easy = лёгкая
web-difficulty-medium = средняя
web-difficulty-hard = сложная
web-topic = Тема
web-topics = Темы
web-any-topic = Любая
web-kind = Вид задачи
web-any-kind = Любой
web-kind-code = Написать программу
web-kind-answer = Ввести ответ
web-order = Порядок
web-sort-suitable = Подходящие
web-sort-new = Новые
web-sort-popular = Популярные
web-sort-easy = Лёгкие
web-sort-hard = Сложные

tag-2d-arrays = Двумерные массивы
tag-brute-force = Перебор
tag-grid-geometry = Клеточная геометрия
tag-implementation = Реализация
tag-processing-algorithms = Алгоритмы обработки
tag-simulation = Моделирование
