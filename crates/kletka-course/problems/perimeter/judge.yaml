number: 38194
rating: 800
tags: [2d-arrays, grid-geometry]
aliases: [Периметр фигуры, Perimeter of a shape]
origin:
  ru: acmp.ru, задача 265
  en: acmp.ru, problem 265
uuid: ba7318ab-d757-44fa-9bd4-4c805374a6bd
examples:
  - input: |
      3
      1 1
      1 2
      2 1
    output: "8"
  - input: |
      1
      8 8
    output: "4"
mistakes:
  wrong/bounding_box.py:
    verdict: WA
    ru: Похоже, вы считаете периметр прямоугольника вокруг фигуры. Если в фигуре есть выемка, как в букве П, её периметр больше.
    en: This looks like the perimeter of the rectangle round the shape. A shape with a dent, like a letter U, has a longer one.
  wrong/board_edge_skipped.pas:
    verdict: WA
    ru: Не посчитаны стороны, которые лежат на краю доски. Они тоже входят в периметр.
    en: The sides that lie on the edge of the board are not counted. They are part of the perimeter too.
  wrong/one_joint_a_cell.pas:
    verdict: WA
    ru: Похоже, вы считаете, что каждая новая клетка примыкает к фигуре ровно одной стороной. Проверьте программу на квадрате 2 × 2.
    en: The program seems to assume that each new cell joins the shape by exactly one side. Try it on a 2 × 2 square.
  wrong/negative_index.py:
    verdict: WA
    ru: Противоположные края доски оказались соседями. В Python индекс -1 означает последний элемент; окружите доску рамкой из пустых клеток.
    en: Opposite edges of the board have become neighbours. In Python, index -1 means the last item; put a frame of empty cells round the board.
  wrong/no_barrier.py:
    verdict: RE
    ru: У клеток восьмой строки и восьмого столбца сосед лежит за границей таблицы. Добавьте в таблицу пустые строку и столбец с номером 9.
    en: A cell in row 8 or column 8 has a neighbour outside the table. Give the table an empty row 9 and column 9.
tests_sha256: dce7f060016600eb6b1f4007745603e4fead9816b51804379f90e4bc96e3b636
