life-steps = T = { $steps }
life-start = В начале
life-after = Через { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
life-counts = Живых соседей
life-four = По стороне
life-eight = По стороне и углу
