number: 38140
rating: 800
tags: [2d-arrays]
origin:
  ru: USACO, февраль 2021 года, бронзовый дивизион
  en: USACO, February 2021, Bronze
tests_sha256: 8e0624239380e82ce6bdc16c574ab626f0ada78b87e7c2dc54840dc03524645e
mistakes:
  time_limit_exceeded/recount.pas:
    code: recount
    ru: После каждого прихода программа заново проверяет всех коров. Измениться что-то может только у новой коровы и четырёх её соседок.
    en: The program checks every cow afresh after each arrival. Only the new cow and her four neighbours can be affected.
  wrong_answer/never_lowered.pas:
    code: never-lowered
    ru: Ответ только растёт. Когда у коровы появляется четвёртая соседка, ей перестаёт быть комфортно.
    en: The answer only ever grows. A cow stops being comfortable when she gets a fourth neighbour.
  wrong_answer/empty_cells_counted.pas:
    code: empty-cells-counted
    ru: В ответ попадают пустые клетки, рядом с которыми три коровы. Считать нужно только клетки, где стоит корова.
    en: Empty cells with three cows beside them are counted. Only cells that hold a cow should be.
  run_time_error/small_table.py:
    code: small-table
    ru: 'Таблица мала: координата бывает равна 1000, и у такой клетки есть сосед с координатой 1001.'
    en: 'The table is too small: a coordinate can be 1000, and such a cell has a neighbour at 1001.'
