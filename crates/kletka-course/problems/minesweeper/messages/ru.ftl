minesweeper-not-a-flag = В клетке { $cell } нет флажка.
minesweeper-repeated = Флажок { $cell } выведен дважды.
minesweeper-not-lit = Флажок { $cell } не должен гореть: рядом с ним нет цифры, вокруг которой слишком много флажков.
minesweeper-missed = Пропущен флажок { $cell }. Он горит, потому что рядом с цифрой { $digit } в клетке { $place } { $flags ->
        [one] стоит { $flags } флажок
        [few] стоят { $flags } флажка
       *[many] стоят { $flags } флажков
    }.
minesweeper-count = Флажки перечислены верно, но перед ними выведено число { $said }, а нужно { $found }.
