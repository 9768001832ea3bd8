# Why a statement, an editorial or a hint is past a limit.

markdown-too-long = Текст длиннее { $most } знаков. Большие данные лучше приложить файлом.
markdown-too-deep = Списки, цитаты или теги HTML вложены слишком глубоко. Проверьте, все ли теги закрыты.
markdown-too-many-elements = В тексте больше { $most } абзацев, пунктов, ячеек таблиц и других элементов.
markdown-too-many-formulas = В тексте больше { $most } формул.
markdown-too-many-figures = В тексте больше { $most } рисунков из курса.
markdown-too-many-attributes = У тега HTML больше { $most } атрибутов.
markdown-shown-as-typed = Этот текст показан без оформления. { $reason }
