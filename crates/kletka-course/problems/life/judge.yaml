number: 54282
rating: 1000
tags: [2d-arrays]
aliases: [Игра «Жизнь», Game of Life]
origin:
  ru: по правилам игры «Жизнь» Джона Конвея
  en: after John Conway's Game of Life
uuid: f16403d3-4c12-4ec1-80fd-2217ef889089
examples:
  - input: |
      3 1
      1 0 1
      1 0 1
      1 0 1
    output: |
      0 0 0
      1 0 1
      0 0 0
  - input: |
      2 2
      1 1
      1 1
    output: |
      1 1
      1 1
mistakes:
  wrong/in_place.py:
    verdict: WA
    ru: Клетки меняются по очереди, а должны одновременно. Записывайте новое поле в отдельную таблицу; в Python copy() не копирует вложенные списки.
    en: The cells change one after another, but should change at once. Write the new field into a separate table; Python's copy() does not copy the inner lists.
  wrong/negative_index.py:
    verdict: WA
    ru: Верхняя строка видит нижнюю, а левый столбец — правый. В Python индекс -1 означает последний элемент; окружите поле рамкой из нулей.
    en: The top row sees the bottom one, and the left column sees the right. In Python, index -1 means the last item; put a frame of zeros round the field.
  wrong/outside_the_square.py:
    verdict: WA
    ru: Клетки оживают за пределами квадрата и потом влияют на поле. Применяйте правила только к клеткам самого поля.
    en: Cells come to life outside the square and then affect the field. Apply the rules only to the field's own cells.
  wrong/own_neighbour.pas:
    verdict: WA
    ru: Клетка считается собственным соседом. Из суммы по квадрату 3 × 3 нужно вычесть её саму.
    en: A cell is counted as its own neighbour. Subtract the cell itself from the sum of the 3 × 3 square.
tests_sha256: 14e952108d3bb7ee671b561ac5f4dea8345a5c9f524773afda43170b8072b4de
