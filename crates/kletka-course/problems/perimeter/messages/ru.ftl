perimeter-in-pieces = Строка { $line }: клетки не образуют одну фигуру, связную по сторонам.
perimeter-hole = Строка { $line }: в фигуре есть дырка — клетка { $cell }.
perimeter-equals = Периметр равен { $length }
