# Courses and lessons.

course-not-found = Такого курса нет.
course-no-picture = Такого рисунка нет.
course-unit-untitled = У раздела нет названия. Начните ru.md или en.md со строки «# Название».
course-damaged-problem = Встроенная задача { $slug } повреждена. { $fault }
