flags-is-a-flag = Флаг
flags-is-not-a-flag = Не флаг
