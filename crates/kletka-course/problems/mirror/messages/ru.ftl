mirror-original = Картина
mirror-reflected = Отражение
mirror-flipped = Замена цветов
