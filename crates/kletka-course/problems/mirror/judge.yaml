number: 48128
rating: 800
tags: [2d-arrays]
tests_sha256: ed1bdd5cf10a13f1a64501d2f83c26c7ccbd45930659503c84640d45acc0ee01
mistakes:
  wrong_answer/middle_kept.py:
    code: middle-kept
    ru: 'При нечётном n средний столбец не поменял цвет: у его клеток нет пары, но перекрасить их всё равно нужно.'
    en: When n is odd, the middle column keeps its colour. Its cells have no partner, but must be repainted all the same.
  wrong_answer/upside_down.py:
    code: upside-down
    ru: 'Картина перевёрнута сверху вниз. Порядок строк менять не нужно: разворачивается каждая строка по отдельности.'
    en: The picture is upside down. The rows keep their order; each one is reversed by itself.
  wrong_answer/two_ifs.pas:
    code: two-ifs
    ru: 'Все клетки стали нулями. Если сначала заменить 0 на 1, а потом 1 на 0, вторая замена отменит первую: нужен else.'
    en: 'Every cell has become 0. If you replace 0 with 1 and then 1 with 0, the second step undoes the first: you need an else.'
