number: 38336
rating: 1350
tags: [2d-arrays]
uuid: 352ded59-5edf-4102-aab2-6d80e4bce18e
examples:
  - input: |
      6
      7
      .......
      .......
      .......
      .###...
      .###...
      .......
    output: |
      3 1
      3 2
      3 3
      3 4
      3 5
      4 5
      5 5
      6 5
      6 4
      6 3
      6 2
      6 1
      5 1
      4 1
mistakes:
  wrong/bounding_box.py:
    verdict: WA
    ru: Остров — не обязательно прямоугольник. Маршрут должен заходить во все бухты и не удаляться от берега.
    en: The island need not be a rectangle. The route must enter every bay and never leave the shore.
  sides-only:
    in: solution.py
    find: "if rows[r][c] == \".\":"
    replace: "if rows[r][c] == \".\" and (r == row or c == col):"
    code: corners-missed
    verdict: WA
    ru: В маршрут входят и те клетки, которые касаются острова только углом. Проверяйте все восемь соседей.
    en: The route also includes cells that touch the island only at a corner. Look at all eight neighbours.
  wrong/back_to_the_start.pas:
    code: start-repeated
    verdict: WA
    ru: Каждая клетка выводится один раз. Повторять начальную клетку в конце не нужно.
    en: Each cell is printed once. Do not repeat the starting cell at the end.
  wrong/reading_order.py:
    code: not-a-route
    verdict: WA
    ru: Клетки найдены верно, но вывести их нужно в порядке обхода, чтобы каждая следующая имела общую сторону с предыдущей.
    en: These are the right cells, but they must be printed in the order of the voyage, each sharing a side with the one before.
tests_sha256: 712ea6d1a031e2846f915d0156f7ac5fad24aee892aaa119fa980c0a003ce344
