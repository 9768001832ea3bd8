# The "Input" section of a statement, written from a description. The text is Markdown.
words-heading = Входные данные
words-only-line = В единственной строке — { $content }.
words-first-line = В первой строке — { $content }.
words-first-line-of-block = В первой строке блока — { $content }.
words-next-line = В следующей строке — { $content }.
words-at-first = На вход подаётся
words-then = Далее идёт
words-each-line = { $start } { $lines }, в каждой — { $content }.
words-each-block = { $start } { $blocks }.
words-lines = { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }
words-lines-range = от { $least } до { $most } строк
words-blocks = { $count } { $count ->
        [one] блок
        [few] блока
       *[many] блоков
    }
words-blocks-range = от { $least } до { $most } блоков
words-until = Ввод завершается строкой { $line }.
words-sequence = { $first }, затем { $second }
words-and = { $first } и { $second }
words-or = { $first } или { $second }
words-bracketed = ({ $inside })
words-integer = целое число { $names } ({ $limits })
words-integers = целые числа { $names } ({ $limits })
words-real = вещественное число { $names } ({ $limits })
words-reals = вещественные числа { $names } ({ $limits })
words-precision = { $limits }; не более { $decimals } { $decimals ->
        [one] цифры
       *[many] цифр
    } после точки
words-array = { $items } через пробел ({ $limits })
words-integer-array = { $count } { $count ->
        [one] целое число
        [few] целых числа
       *[many] целых чисел
    }
words-integer-array-range = от { $least } до { $most } целых чисел
words-real-array = { $count } { $count ->
        [one] вещественное число
        [few] вещественных числа
       *[many] вещественных чисел
    }
words-real-array-range = от { $least } до { $most } вещественных чисел
words-text = { $what } { $form }
words-string = текст { $name }
words-words = { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }
words-words-range = от { $least } до { $most } слов
words-run = { $length } из символов { $characters }
words-length = длиной { $count }
words-length-range = длиной от { $least } до { $most }
words-and-spaces = { $characters } и пробелов
words-pattern = вида { $pattern }
words-distinct-items = Все { $name } различны.
words-sorted-items = Значения { $name } идут в порядке неубывания.
words-increasing-items = Значения { $name } идут в порядке возрастания.
words-distinct-lines = Все эти строки различны.
words-sorted-lines = Эти строки идут в порядке неубывания.
words-tree = Это рёбра дерева.
words-graph = Это рёбра неориентированного графа.
words-directed-graph = Это рёбра ориентированного графа.
words-simple = В нём нет петель и кратных рёбер.
words-connected = Граф связный.
words-guaranteed = Гарантируется, что { $condition }.
