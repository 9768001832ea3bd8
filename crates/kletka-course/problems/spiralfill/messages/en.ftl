spiralfill-spacing = The numbers are right, but the spacing is not. Each row of the table takes one line, and each number takes exactly 3 characters, with spaces only on its left.
