# The olympiad: the personal start, the jury, the standings, the protocol and diplomas.

school-for-olympiad = Для олимпиады
school-duration = Длительность, минут
school-duration-hint = Каждый участник сам нажимает «Начать» в любое время от открытия до срока сдачи. До этого он не видит задач.
school-freeze = Заморозка, минут
school-freeze-hint = Результаты, полученные участником за столько минут до конца его времени и позже, скрыты в таблице, пока вы её не разморозите.
school-bad-minutes = Длительность и заморозка — это целое число минут от 1 до { $most }.
school-minutes-need-timed = Длительность и заморозка бывают только у работы на время. Выберите другой вид работы.
school-start = Начать
school-start-hint = Задачи откроются, когда вы нажмёте «Начать». С этого момента у вас будет { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }, но работа закончится не позже срока сдачи. Остановить время нельзя.
school-not-started = Вы ещё не начали. На работу даётся { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }.
school-started-at = Начало: { $time }.
school-too-late-to-start = Время вышло, начать уже нельзя.
school-no-clock = Это задание не на время, и начинать его не нужно.
school-participants-only = Это может сделать только участник.
school-time-left = Осталось
school-time-is-up = Время вышло.

school-jury = Жюри
school-questions = Вопросы и объявления
school-question = Вопрос
school-ask-jury = Задать вопрос жюри
school-send-question = Отправить вопрос
school-no-answer-yet = Жюри ещё не ответило.
school-no-questions = Вопросов пока нет. Новые появятся здесь без обновления страницы.
school-no-question = Такого вопроса нет.
school-questions-wait = Вопросов без ответа: { $count }
school-many-questions = Можно задать не больше { $count } вопросов.
school-empty-message = Сообщение пусто.
school-more-messages = Ещё сообщений от жюри: { $count }
school-answer = Ответить
school-send = Отправить
school-show-to-everybody = Показать вопрос и ответ всем, без имени
school-seen-by-everybody = видно всем
school-announcement = Объявление
school-announce = Объявить всем
web-done-school-asked = Вопрос отправлен. Ответ появится здесь и рядом с задачами.

school-guests = Гости
school-guests-of = Гости: { $title }
school-guests-hint = По коду в олимпиаде могут участвовать ученики других классов и школ. Учётные записи они создают сами.
school-guest-list = Список гостей
school-own-school = Школа
school-own-grade = Класс (без буквы)
school-needs-school = Укажите школу.
school-bad-grade = Класс — это число от 1 до 12.
school-competes-in = Выступает за класс
school-disqualification-reason = Причина дисквалификации
school-needs-disqualification-reason = Напишите причину дисквалификации. Её увидит участник.
school-disqualify = Дисквалифицировать
school-reinstate = Отменить дисквалификацию
school-you-are-disqualified = Жюри аннулировало ваш результат. Причина: { $reason }

school-results = Результаты
school-upsolving = С дорешиванием
school-upsolving-hint = Пунктиром подчёркнуто то, что решено после окончания работы. На места и награды это не влияет.
school-the-freeze = Заморозка
school-frozen = Заморозка: { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    } перед концом. Результаты этих попыток участники увидят после разморозки.
school-unfrozen = Таблица разморожена: участники видят все результаты.
school-lift-freeze = Разморозить таблицу
school-freeze-again = Заморозить снова

school-protocol = Протокол
school-provisional = Результаты предварительные: кто-то ещё решает или ждёт проверки.
school-nobody-started = Пока никто не начал.
school-place = Место
school-participant = Участник
school-grade = Параллель
school-origin = Класс или школа
school-of-grade = { $grade } класс
school-no-grade = Класс не указан
school-award = Статус
school-award-winner = победитель
school-award-prize-winner = призёр
school-award-participant = участник
school-award-disqualified = дисквалификация
school-award-hint = Сколько баллов нужно набрать. Если поле пустое, этот статус никому не присуждается.
school-award-hint-icpc = Сколько задач нужно решить. Если поле пустое, этот статус никому не присуждается.
school-bad-award-thresholds = Пороги — это целые числа больше нуля, и порог победителя выше, чем порог призёра.
school-jury-chair = Председатель жюри
school-jury-members = Члены жюри
school-diplomas = Дипломы
school-certificates = Сертификаты участников
school-no-diplomas = Печатать пока нечего. Проверьте пороги на странице протокола.
school-diploma-winner = Диплом победителя
school-diploma-prize-winner = Диплом призёра
school-diploma-participant = Сертификат участника
school-nth-place = { $place } место
