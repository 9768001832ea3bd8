number: 38336
rating: 800
tags: [2d-arrays]
tests_sha256: 712ea6d1a031e2846f915d0156f7ac5fad24aee892aaa119fa980c0a003ce344
mistakes:
  wrong_answer/bounding_box.py:
    code: bounding-box
    ru: Остров — не обязательно прямоугольник. Маршрут должен заходить во все бухты и не удаляться от берега.
    en: The island need not be a rectangle. The route must enter every bay and never leave the shore.
  wrong_answer/sides_only.py:
    code: corners-missed
    ru: В маршрут входят и те клетки, которые касаются острова только углом. Проверяйте все восемь соседей.
    en: The route also includes cells that touch the island only at a corner. Look at all eight neighbours.
  wrong_answer/back_to_the_start.pas:
    code: start-repeated
    ru: Каждая клетка выводится один раз. Повторять начальную клетку в конце не нужно.
    en: Each cell is printed once. Do not repeat the starting cell at the end.
  wrong_answer/reading_order.py:
    code: not-a-route
    ru: Клетки найдены верно, но вывести их нужно в порядке обхода, чтобы каждая следующая имела общую сторону с предыдущей.
    en: These are the right cells, but they must be printed in the order of the voyage, each sharing a side with the one before.
