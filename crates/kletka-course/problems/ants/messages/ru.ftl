ants-start = { $minutes ->
        [one] Муравьи будут ходить { $minutes } минуту
        [few] Муравьи будут ходить { $minutes } минуты
       *[many] Муравьи будут ходить { $minutes } минут
    }
ants-after = { $minutes ->
        [0] В начале
        [one] Через { $minutes } минуту
        [few] Через { $minutes } минуты
       *[many] Через { $minutes } минут
    }
