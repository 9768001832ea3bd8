# Courses and lessons.

course-not-found = There is no such course.
course-no-picture = There is no such picture.
course-unit-untitled = The unit has no title. Start ru.md or en.md with a line “# Title”.
course-damaged-problem = The built-in problem { $slug } is damaged. { $fault }
