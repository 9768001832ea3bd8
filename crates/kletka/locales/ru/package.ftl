# Reading, writing and importing problem packages.

## Putting a diagnostic together

package-at = { $place }: { $fault }
package-with-remedy = { $fault } { $remedy }

## Files and archives

package-not-found = Задача не найдена: нужен файл problem.yaml, файл problem.xml из Polygon или PCMS либо тесты вида 01 и 01.a, 1.in и 1.out.
package-missing-file = Нет файла { $file }.
package-file-away = Сейчас не удаётся получить { $file }: { $detail }
package-unreadable-file = Не удалось прочитать { $file }: { $detail }.
package-bad-zip = Это не архив zip или 7z, либо он повреждён ({ $detail }). Архивы RAR и tar нужно сначала распаковать.
package-7z-method = Архив защищён паролем или сжат необычным способом. Запакуйте его заново с обычными настройками.
package-cannot-unpack = Не удалось распаковать архив во временный файл: { $detail }.
package-zip-method = Файл { $file } защищён паролем или сжат необычным способом. Запакуйте его заново в обычный zip.
package-escapes = Путь или ссылка { $file } не ведёт внутрь пакета.
package-too-many-files = Число файлов и папок в пакете не должно превышать { $most }.
package-too-large = В распакованном виде пакет должен занимать не больше { $most } ГБ.
package-too-deep = Глубина вложенности папок в { $file } больше { $most }.
package-file-too-large = Файл { $file } больше { $most } МБ.
package-too-many-sources = Условия, настройки и программы вместе должны занимать не больше { $most } МБ.

## Settings

package-bad-yaml = Не удалось разобрать YAML: { $detail }
package-bad-xml = Не удалось разобрать XML: { $detail }
package-foreign-xml = Этот файл пропущен, а папка прочитана как простой набор тестов.
package-pcms-no-checker = В папке нет исходного кода этого чекера, поэтому вывод сравнивается с ответом по словам.
package-pcms-no-interactor = В папке нет исходного кода этого интерактора.
package-pcms-evaluator = Эта программа, которой жюри пересчитывало баллы за тесты, не запускается. Баллы начисляются за каждый пройденный тест.
package-right-form = Образец записи: { $example }
package-comment-in-text = Часть «{ $comment }» пропущена как комментарий. Если она относится к тексту, возьмите весь текст в кавычки.
package-bad-value = Недопустимое значение «{ $key }»: «{ $found }».
package-unknown-key = Неизвестный ключ «{ $key }».
package-known-keys = Допустимые ключи: { $keys }.
package-missing-key = Не указано значение «{ $key }».
package-plain-key = Ключ «{ $key }» годится только для простой папки с тестами; в формате этого пакета для того же есть свои средства.
package-set-key = Укажите «{ $key }» в judge.yaml.
package-unsupported = «Клетка» не поддерживает эту возможность: { $feature }.
package-guessed-config = Этого файла нет; судя по остальным файлам, в нём было бы «{ $settings }».
package-new-settings = Этот файл относится к формату 2025-09. Добавьте в problem.yaml строку «problem_format_version: 2025-09».
package-no-time-limit = Ограничение времени не указано, а верного решения, по которому его можно подобрать, нет. Взято 2 секунды.
package-bad-flag = Флаг стандартного чекера «{ $flag }» неизвестен, повторяется или указан без числа.

## Tests and groups

package-no-tests = Тестов нет.
package-run-generators = Если тесты в пакете генерируются, сначала запустите его скрипт.
package-no-answer = У этого теста нет ответа: не найден файл { $file }.
package-guessed-answer = Ответом к этому тесту считается файл { $file }; ответы к остальным тестам найдены так же.
package-add-answer = Добавьте его или укажите в judge.yaml ключом «solution» программу, которая его получит.
package-no-input = Для этого ответа нет файла .in.
package-ignored-name = Пропущено: формат допускает в именах только латинские буквы, цифры, «_», «.» и «-». Если это нужный файл или папка, переименуйте их.
package-no-model = У этого теста нет ответа, и нет верного решения, чтобы его получить.
package-no-answers = В задаче с вводом ответа нужно перечислить верные ответы в ключе «answers».
package-unknown-generator = Тест вызывает генератор «{ $name }», которого нет в пакете.
package-tests-decoded = Тесты сохранены не в UTF-8. Они читаются как { $encoding }; если примеры выглядят неправильно, укажите нужную кодировку.
package-tests-binary = В файле есть нулевые байты, поэтому программы получат его как двоичный, без изменений. Если это текст в UTF-16, укажите эту кодировку.
package-tests-cleaned = Файлов тестов с переводами строк Windows, BOM, UTF-16 или Ctrl-Z в конце: { $count }. Программы получат их как обычный текст с LF.
package-not-scoring = Для ключа «{ $key }» в problem.yaml нужна строка «type: scoring».
package-loose-test = Этот тест лежит рядом с группами, но ни в одну не входит. Перенесите его в папку с файлом test_group.yaml.
package-unknown-group = Необходимой группы «{ $group }» нет, или она идёт не раньше группы, которая от неё зависит.
package-score-sum = Сумма баллов за группы равна { $found }, а не { $expected }.
package-no-greatest-score = Задача оценивается в баллах, но наибольший балл нигде не указан.
package-set-range = Укажите наибольший балл, например «range: 0 100».
package-equal-groups = Баллы за подзадачи не указаны, поэтому 100 баллов разделены поровну; подзадач: { $count }.
package-ungrouped-tests = Тестов, не вошедших ни в одну группу, начиная с этого: { $count }. Они проверяются, но баллов не приносят.
package-ungrouped-needed = Без них полного балла не получить: программа, не прошедшая такой тест, теряет баллы за последнюю группу или последний тест.
package-checker-points = У тестов нет баллов, их начисляет чекер; наибольший балл принят равным 100.

## Programs

package-unknown-language = Не удалось определить язык этой программы.
package-unknown-folder = В формате нет такой папки, поэтому решения из неё не запускаются.
package-no-testlib = Программа подключает testlib.h, но в пакете его нет.
package-add-testlib = Положите свою копию сюда: { $file }.
package-guessed-checker = Чекером считается эта программа.
package-unused-checker = Судя по имени, это чекер, но по коду не похоже, поэтому вывод сравнивается с ответом по словам.
package-several-checkers = Непонятно, какая из этих программ — чекер: { $files }.
package-binary-checker = Чекер есть только в собранном виде. Положите рядом с тестами его исходный текст или выберите стандартный чекер.
package-no-validator = Указана своя или интерактивная проверяющая программа, но в пакете её нет.
package-unused-validator = В пакете есть эта проверяющая программа, но выбрана стандартная.
package-set-custom = Добавьте в problem.yaml строку «validation: custom» или удалите программу.
package-validator-skipped = «Клетка» не умеет запускать такой валидатор, поэтому он пропущен.
package-no-grader = Указан свой подсчёт баллов, но в папке graders/ нет программы.
package-grader-output = Программа подсчёта баллов вывела «{ $found }» вместо вердикта и балла.
package-checker-exit = Чекер завершился с ошибкой, код { $code }.
package-checker-two-scores = Чекер записал и score.txt, и score_multiplier.txt.
package-checker-stray-score = Чекер записал баллы за отвергнутый вывод или за тест в группе pass-fail, а формат это запрещает.
package-checker-no-score = Чекер принял ответ, но не записал score.txt.
package-checker-bad-score = Чекер выдал вместо балла «{ $found }».
package-checker-high-score = Чекер выдал { $found }, а допустимо от 0 до { $most }.
package-compare-spaces = Строка { $line } вывода: пробелы и переводы строк не такие, как в ответе.

## Example solutions

package-expected-permitted = На тесте { $test } получен вердикт { $found }; допустимы: { $expected }.
package-expected-required = Ни на одном тесте не получен ни один из вердиктов: { $expected }.
package-expected-overall = По правилам пакета получен вердикт { $found }; ожидалось: { $expected }.
package-expected-partial = Ожидался неполный балл, а получен полный.
package-expected-score = Получено баллов: { $found }; ожидалось: { $expected }.
package-expected-message = Ни на одном тесте в judgemessage.txt нет текста «{ $text }».

## Statements

package-no-statement = Нет условия.
package-add-statement = Добавьте файл statement/problem.ru.md, .tex или .pdf.
package-html-statement = Условие в формате HTML не показывается.
package-tex-command = Команда TeX { $command } неизвестна и пропущена.
package-tex-picture = Нет рисунка «{ $file }» в формате PNG, JPEG, GIF, WebP или SVG.
package-tex-pdf = Рисунок «{ $file }» — в формате PDF, и на странице его не показать. Положите рядом PNG или SVG с тем же именем.
package-tex-too-deep = Слишком глубокая вложенность в TeX или бесконечный макрос; часть текста пропущена.

## Solutions that cannot be run as they are

package-solution-not-run = Это решение не запускалось. { $reason }
package-needs-pypy = Ожидаемый результат это решение получает только под PyPy; под Python 3 ему не хватает времени.
package-floods = Это решение остановлено за слишком большой вывод. Ожидаемый результат оно получает там, где вывод не прерывают.
package-needs-more-time = Ожидаемый результат это решение получает, только если дать ему больше времени: { $ms } мс.

## Export

package-unwritable-file = Не удаётся записать { $file }: { $detail }.
package-export-answer = Выгрузить можно только задачу, которую решают программой.
package-export-cannot = В формате { $format } нельзя описать { $what }, и задача проверялась бы иначе. Попробуйте другой --format.
package-what-grading = такой подсчёт баллов
package-what-checker-points = баллы, которые ставит этот чекер
package-what-dependency = группу, которая зависит от группы с частичными баллами
package-what-test-settings = аргументы или файлы отдельных тестов
package-what-default-include = файлы, которые добавляются к решениям на любом языке
package-what-checkers = такое сочетание чекеров
package-export-needs-rustc = Валидаторы написаны на Rust: чтобы пользоваться пакетом, нужен rustc 1.95 или новее.
package-export-no-validator = У задачи нет валидатора входных данных, а формат его требует.
package-export-named-files = Другие системы дают программам только стандартные потоки, а не файл { $file }.
package-export-hyphens = Инструменты Kattis не допускают дефисов в имени папки; для них переименуйте её в { $name }.
package-export-fractions = У некоторых групп дробные баллы; другие системы могут их не принять.
package-export-left-out = Решение { $file } не выгружено: проверить его здесь нельзя, и неизвестно, в какую папку его положить.
