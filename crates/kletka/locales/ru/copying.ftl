# The teacher's report on programs that are alike.

copying-menu = Похожие программы
copying-title = Похожие программы
copying-nothing-yet = Сравнивать пока нечего: нужно, чтобы хотя бы двое учеников ваших классов отправили программы по одной задаче.
copying-compared = Сравнено программ: { $count } — по одной от каждого ученика ваших классов, который решал эту задачу.
copying-no-pairs = Необычно похожих программ нет.
copying-is-no-proof = Это повод поговорить, а не доказательство: те, кто учился по одному образцу, могут писать похоже, а отправивший первым — не обязательно автор. Баллы и отметки не меняются.
copying-not-telling = Сходство невелико, поэтому этой пары нет в отчёте.
copying-method = Имена, комментарии и оформление не учитываются. Три одинаковые программы и больше показаны группой. В парах не считается код из разбора и то, что есть у большинства, поэтому копии совсем коротких программ остаются незамеченными.
copying-likeness = Сходство
copying-earlier = Отправлена раньше
copying-later = Отправлена позже
copying-compare = Сравнить
copying-legend = Общие строки отмечены знаком «=».
copying-attempt = попытка { $number }
copying-pupils =
    { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
       *[many] { $count } учеников
    }
copying-seconds-later = через { $count } с
copying-minutes-later = через { $count } мин
copying-hours-later = через { $count } ч
copying-days-later =
    через { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
copying-identical = Одинаковых программ: { $count }
