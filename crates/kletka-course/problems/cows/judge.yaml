number: 38140
rating: 1100
tags: [2d-arrays]
origin:
  ru: USACO, февраль 2021 года, бронзовый дивизион
  en: USACO, February 2021, Bronze
uuid: ece69df9-bf95-40c8-9cff-05ee2cc6ee2c
examples:
  - input: |
      8
      0 1
      1 0
      1 1
      1 2
      2 1
      2 2
      3 1
      3 2
    output: |
      0
      0
      0
      1
      0
      0
      1
      2
mistakes:
  wrong/recount.pas:
    verdict: TLE
    ru: После каждого прихода программа заново проверяет всех коров. Измениться что-то может только у новой коровы и четырёх её соседок.
    en: The program checks every cow afresh after each arrival. Only the new cow and her four neighbours can be affected.
  wrong/never_lowered.pas:
    verdict: WA
    ru: Ответ только растёт. Когда у коровы появляется четвёртая соседка, ей перестаёт быть комфортно.
    en: The answer only ever grows. A cow stops being comfortable when she gets a fourth neighbour.
  wrong/empty_cells_counted.pas:
    verdict: WA
    ru: В ответ попадают пустые клетки, рядом с которыми три коровы. Считать нужно только клетки, где стоит корова.
    en: Empty cells with three cows beside them are counted. Only cells that hold a cow should be.
  wrong/small_table.py:
    verdict: RE
    ru: "Таблица мала: координата бывает равна 1000, и у такой клетки есть сосед с координатой 1001."
    en: "The table is too small: a coordinate can be 1000, and such a cell has a neighbour at 1001."
tests_sha256: 8e0624239380e82ce6bdc16c574ab626f0ada78b87e7c2dc54840dc03524645e
