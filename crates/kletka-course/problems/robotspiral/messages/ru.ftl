robotspiral-size = Размер: { $size }
robotspiral-cell = В клетке { $cell } рисунка стоит «{ $found }», а должно быть «{ $expected }».
