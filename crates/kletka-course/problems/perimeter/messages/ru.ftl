perimeter-in-pieces = Строка { $line } ввода: клетки не образуют одну фигуру, связную по сторонам.
perimeter-hole = Строка { $line } ввода: в фигуре есть дырка — клетка { $cell }.
perimeter-equals = Периметр равен { $length }
