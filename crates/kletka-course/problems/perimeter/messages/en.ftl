perimeter-in-pieces = Line { $line }: the cells do not form one shape joined by sides.
perimeter-hole = Line { $line }: the shape has a hole at { $cell }.
perimeter-equals = The perimeter is { $length }
