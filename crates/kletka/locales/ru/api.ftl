# Why the HTTP API refused a request.

api-needs-token = Передайте токен в заголовке «Authorization: Bearer ТОКЕН». Создать его можно на странице профиля.
api-no-route = В API нет такого адреса. Все адреса перечислены в /api/v1/openapi.json.
api-wrong-method = Этот адрес не принимает такой метод. Допустимые перечислены в заголовке Allow.
api-bad-address = Адрес записан не в UTF-8.
api-repeated-parameter = Один из параметров запроса указан несколько раз.
api-broken-body = Тело запроса дошло не целиком. Отправьте его ещё раз.
api-large-request = Запрос больше { $mib } МБ. Программа может занимать до { $kib } КБ.
api-bad-json = Тело запроса — не JSON в UTF-8: проверьте строку { $line }, позицию { $column }.
api-not-object = Тело запроса должно быть объектом JSON с полем «problem».
api-not-text = Поле «{ $name }» должно быть строкой.
api-no-problem = Не хватает поля «problem». Укажите в нём короткое имя или номер задачи.
api-needs-one-work = Укажите ровно одно из полей «source», «source_base64» и «answer».
api-bad-base64 = Поле «source_base64» записано не в Base64.
api-bad-key = Idempotency-Key должен состоять из символов ASCII, числом от 1 до { $most }.
api-bad-field = Поля «{ $name }» нет, или у него не тот тип. Все поля описаны в /api/v1/openapi.json.
api-bad-time = В поле «{ $name }» должно быть время с часовым поясом, например 2030-09-01T10:00:00+03:00.
api-no-class = Среди ваших действующих классов нет класса «{ $name }».
api-ambiguous-class = Классов с названием «{ $name }» несколько. Переименуйте один из них или выдайте задание на сайте.
