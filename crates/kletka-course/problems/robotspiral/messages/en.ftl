robotspiral-size = Size: { $size }
robotspiral-cell = Cell { $cell } of the picture holds “{ $found }” instead of “{ $expected }”.
