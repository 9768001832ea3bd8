number: 48128
rating: 800
tags: [2d-arrays]
uuid: e4c11115-e0c7-4a34-aa55-d43a6cc6924e
examples:
  - input: |
      3
      1 1 0
      1 0 1
      0 0 0
    output: |
      1 0 0
      0 1 0
      1 1 1
mistakes:
  middle-kept:
    in: solution.py
    find: "for j in range(n - 1, -1, -1):\n        print(1 - row[j], end=\" \")\n    print()"
    replace: "for j in range(n // 2):\n        row[j], row[n - 1 - j] = 1 - row[n - 1 - j], 1 - row[j]\n    print(*row)"
    verdict: WA
    ru: "При нечётном n средний столбец не поменял цвет: у его клеток нет пары, но перекрасить их всё равно нужно."
    en: When n is odd, the middle column keeps its colour. Its cells have no partner, but must be repainted all the same.
  upside-down:
    in: solution.py
    find: "for i in range(n):\n    row = list(map(int, input().split()))\n    for j in range(n - 1, -1, -1):\n        print(1 - row[j], end=\" \")\n    print()"
    replace: "a = [list(map(int, input().split())) for _ in range(n)]\nfor row in a[::-1]:\n    print(*[1 - x for x in row])"
    verdict: WA
    ru: "Картина перевёрнута сверху вниз. Порядок строк менять не нужно: разворачивается каждая строка по отдельности."
    en: The picture is upside down. The rows keep their order; each one is reversed by itself.
  two-ifs:
    in: solution.pas
    find: "  write(1 - row[j], ' ');"
    replace: "begin\n      if row[j] = 0 then row[j] := 1;\n      if row[j] = 1 then row[j] := 0;\n      write(row[j], ' ');\n    end;"
    verdict: WA
    ru: "Все клетки стали нулями. Если сначала заменить 0 на 1, а потом 1 на 0, вторая замена отменит первую: нужен else."
    en: "Every cell has become 0. If you replace 0 with 1 and then 1 with 0, the second step undoes the first: you need an else."
tests_sha256: ed1bdd5cf10a13f1a64501d2f83c26c7ccbd45930659503c84640d45acc0ee01
