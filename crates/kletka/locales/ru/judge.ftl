## The machine

judge-no-isolation = На этом компьютере нельзя создать песочницу, поэтому программы запускаться не будут. «Клетке» нужны пользовательские пространства имён или Landlock (Linux 5.13 и новее). Обновите систему или разрешите пространства имён: sudo sysctl kernel.unprivileged_userns_clone=1 user.max_user_namespaces=10000. Для контейнера нужен Docker 23 или новее. Подробности: { $detail }
judge-level-refused = Уровень изоляции «{ $level }» на этом компьютере недоступен. Уберите переменную KLETKA_ISOLATION, и «Клетка» выберет уровень сама. Подробности: { $detail }
judge-bad-isolation = В переменной KLETKA_ISOLATION записано «{ $value }», а допустимы «namespaces» и «landlock».
judge-sandbox-failed = Сбой песочницы: { $detail }
judge-no-room = Диск с временной папкой заполнен, поэтому запускать программы нельзя. Освободите место или укажите в TMPDIR папку на другом диске.
judge-inherited-limit = Вердикта нет: программа завершилась с ошибкой, но «Клетка» запущена с ограничением «ulimit { $option }», которое даёт программе меньше положенного. Уберите его (поищите в ~/.bashrc и /etc/security/limits.conf), заново войдите в систему и перезапустите «Клетку».
judge-no-cache = Не удаётся работать с папкой кэша: { $detail }. Освободите место или укажите другую папку в KLETKA_CACHE.
judge-cache-temporary = В папку кэша нельзя писать, поэтому языки проверяются заново при каждом запуске, а C++ компилируется медленно. Укажите в KLETKA_CACHE папку, доступную для записи.
judge-cache-damaged = Файл кэша { $file } был повреждён. Он больше не используется и при необходимости будет создан заново. Если это повторится, проверьте диск.
judge-stopped = Работа остановлена.
judge-weak-names = Программа может узнать, существует ли файл за пределами песочницы и каков его размер, но прочитать его не может.
judge-weak-counting = Потоки и файлы программы пересчитываются время от времени, поэтому на мгновение она может превысить эти ограничения.
judge-weak-remedy = Чтобы включился более строгий уровень, разрешите пользовательские пространства имён. В Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

## Languages

judge-unknown-language = Языка «{ $language }» нет.
judge-language-unavailable = Язык { $name } на этом компьютере не работает. { $cause } { $remedy }
judge-language-not-allowed = В этой задаче решения на языке { $name } не принимаются.
judge-not-installed = Программа { $program } не найдена.
judge-self-test-failed = { $path } не справляется с пробной программой в песочнице: { $detail }
judge-install-package = В Debian и Ubuntu: sudo apt install { $package }
judge-install-pascal-abc = Установите mono (в Debian и Ubuntu: sudo apt install { $package }). Скачайте консольный компилятор с сайта pascalabc.net и распакуйте его в /opt/pabcnet. Затем от имени владельца этой папки один раз скомпилируйте любую программу: mono /opt/pabcnet/pabcnetcclear.exe a.pas
judge-taken-over = Программа написана на { $name }, поэтому использован его компилятор.
judge-install-program = Установите { $program } в одну из папок, перечисленных в PATH.
judge-bad-language-file = Файл языка { $file } пропущен: { $detail }

## What is not a program

judge-source-too-big = Файл больше { $limit } КБ. Отправьте только текст программы.
judge-source-over-limit = В этой задаче размер программы не должен превышать { $kib } КБ.
judge-source-empty = Программы нет: текст пустой. Вы сохранили файл?
judge-source-executable = Это уже скомпилированная программа. Отправьте её исходный текст — файл .pas, .py или .cpp.
judge-source-document = Это документ, а не программа. Скопируйте из него код или отправьте файл, который сохраняет среда программирования.
judge-source-archive = Это архив. Распакуйте его и отправьте один файл с программой.
judge-source-picture = Это картинка. Отправьте программу текстом.
judge-source-binary = Этот файл не текстовый. Отправьте исходный текст программы.
judge-source-transcript = Это копия консоли Python с приглашениями >>>. Напишите программу в отдельном файле (в IDLE: File → New File) и отправьте его.

## Compiling

judge-turbo-pascal = Программа скомпилировалась только в режиме Turbo Pascal. В нём integer вмещает числа не больше 32767, а строка — не больше 255 символов.
judge-older-cpp = Программа скомпилировалась только по старому стандарту C++14.
judge-other-language = Для отправки выбран язык { $chosen }, но программа, похоже, написана на { $other }. Выберите нужный язык и отправьте её ещё раз.
judge-array-too-large = Массив «{ $name }» занимает { $mib } МБ, а все переменные программы вместе должны занимать меньше 2048 МБ. Уменьшите массив.
judge-local-array-too-large = Локальные массивы процедуры или функции ({ $names }) занимают больше 2048 МБ. Уменьшите их.
judge-compiler-time = Компиляция шла дольше { $seconds } с и была остановлена.
judge-compiler-memory = Компиляция заняла больше { $mib } МБ памяти и была остановлена.
judge-compiler-output = Компилятор записал больше { $mib } МБ и был остановлен. Так бывает из-за огромного массива с начальными значениями.
judge-nothing-to-run = Запускать нечего: в тексте нет основной программы.

## Running

judge-exit-code = Программа завершилась с кодом { $code }.
judge-signal =
    { $signal ->
        [4] Программа выполнила недопустимую инструкцию. Не пропущен ли в функции return?
        [6] Программа аварийно завершилась: не выполнился assert или не перехвачено исключение.
        [8] Программа разделила на ноль.
        [11] Программа обратилась к недоступной памяти: выход за границы массива, неверный указатель или слишком глубокая рекурсия.
       *[other] Программа завершена сигналом { $signal }.
    }
judge-time-limit = Программа работала дольше { $ms } мс.
judge-idle = Программа слишком долго простаивала: делала паузу или чего-то ждала.
judge-memory-limit = Программе понадобилось больше { $mib } МБ памяти.
judge-output-limit = Программа вывела больше { $mib } МБ.
judge-files-limit = Программа создала слишком много файлов или слишком много в них записала.
judge-threads-limit = Программа превысила ограничение на число потоков: { $limit }.

## Checking

judge-with-detail = { $fault } { $detail }
judge-checker-says = { $said }
judge-output-rejected = Проверяющая программа не приняла ответ.
judge-partial-points = Ответ верен частично. Баллы за этот тест: { $points }.
judge-failure-does-not-count = Программа прошла не все тесты, но по правилам этой задачи непройденные на результат не влияют.
judge-not-all-points = Проверяющая программа приняла все ответы, но полного балла они не набирают.
judge-points-withheld = Для полного балла нужно пройти все тесты, даже те, за которые баллов не дают. Поэтому баллы за последнюю группу или последний тест не начислены.
judge-not-compared = Этих данных нет среди примеров, поэтому вывод не проверялся.
judge-needs-dialogue = Задача интерактивная: ответ можно проверить только в диалоге с программой жюри.
judge-input-refused = Валидатор { $path } не принимает эти входные данные. { $said }

## The author's faults

judge-no-tests = В задаче нет тестов, на которых можно запустить программу.
judge-no-checker = В задаче нет проверяющей программы.
judge-not-ready = Не удалось подготовить тесты задачи или ограничение времени.
judge-no-reference = В задаче нет верного решения, у которого можно взять ответ.
judge-problem-panicked = Сбой в коде самой задачи.
judge-jury-failed = Не удалось воспользоваться программой { $path }. { $reason }
judge-does-not-compile = { $path } не компилируется.
judge-no-generated-file = Программа { $path } не создала файл { $file }.
judge-cannot-infer-limit = Ограничение времени нельзя вычислить: не удалось запустить ни одно верное решение.
judge-state-limit = Укажите ограничение времени или добавьте верное решение на языке, который здесь работает.

## Verifying

judge-verify-no-statement = Нет условия на этом языке.
judge-verify-no-accepted = Нет верного решения, которое показало бы, что задача решается.
judge-verify-add-accepted = Положите его в submissions/accepted.
judge-verify-mend-input = Исправьте тест или ограничения, по которым он проверяется.
judge-verify-answer-rejected = Проверяющая программа не принимает ответ самой задачи. { $reason }
judge-verify-digest = Сгенерированные тесты не совпадают с tests_sha256.
judge-verify-set-digest = Если тесты изменены намеренно, запишите tests_sha256: { $digest }
judge-verify-on-test = См. тест { $test }. { $reason }
judge-verify-add-test = Добавьте закрытый тест, который это решение не проходит.
judge-verify-accepts-junk = Чекер принимает заведомо бессмысленный вывод.
judge-verify-reject-by-code = Чекер должен отвергать вывод кодом завершения: 1, как в testlib, или 43, как в Problem Package Format. То, что он печатает, на вердикт не влияет.
judge-verify-not-full-score = Это верное решение набирает { $found }, а наибольший балл принят равным { $most }.
judge-verify-only-examples = Это решение отсеивают только примеры: все закрытые тесты оно проходит.
judge-verify-tight-limit = Запас по времени мал: на тесте { $test } это решение работает { $ms } мс из { $limit } мс.
judge-verify-raise-limit = Увеличьте ограничение до { $ms } мс или ускорьте решение.
judge-verify-barely-slow = Это решение должно быть слишком медленным, но укладывается в { $ms } мс, и на более быстром компьютере его могут засчитать. Добавьте тест побольше или уменьшите ограничение.
judge-verify-invalid-input-passes = Эти входные данные должны быть некорректными, но ни один валидатор их не отвергает.
judge-verify-invalid-output-passes = Этот вывод должен быть неверным, но чекер его принимает.
judge-verify-valid-output-fails = Этот вывод должен быть верным, но чекер его не принимает. { $reason }
judge-verify-no-answer = У задачи нет ни верных ответов, ни вариантов.
judge-verify-variant = Вариант { $seed } составлен с ошибкой. { $reason }
judge-verify-empty-accepted = Пустой ответ засчитывается.
