number: 607
rating: 660
tags: [strings]
time_limit: 1
solution: solution.py
input: |
  s: /[a-z0-9.]{1,40}/
examples:
  - {input: "cat.2024.jpg", output: "jpg"}
  - {input: "readme", output: "NONE"}
  - {input: ".config", output: "NONE"}
  - {input: "draft.txt.", output: "NONE"}
extra_tests:
  - "a.b"
  - ".notes.txt"
  - "."
  - ".."
  - "..a"
  - "a..b"
  - "a"
  - "a."
  - ".a"
  - "song.mp3"
  - "page.html"
  - "a.b.c.d.longextension"
  - "txt.txt"
  - like: |
      s: /[a-z.]{1,10}[.][a-z0-9]{1,6}/
mistakes:
  first-dot:
    find: "if s[i] == \".\":"
    replace: "if s[i] == \".\" and dot < 0:"
    ru: "Вы берёте первую точку, а расширение начинается после последней."
    en: "You take the first dot, but the extension starts after the last."
  hidden-file:
    find: "dot > 0"
    replace: "dot >= 0"
    ru: "Если последняя точка стоит в самом начале имени, расширения нет."
    en: "If the last dot is the very first character of the name, there is no extension."
  trailing-dot:
    find: " and dot < len(s) - 1"
    replace: ""
    ru: "Имя кончается точкой, и вы выводите пустую строку. В этом случае нужно вывести NONE."
    en: "The name ends with a dot, and you print an empty line. In this case the answer is NONE."
  with-dot:
    find: "s[dot + 1:]"
    replace: "s[dot:]"
    ru: "Сама точка в расширение не входит."
    en: "The dot itself is not part of the extension."
seeds: {"numbers":"0 1","texts":[".","NONE"],"groups":{"secret":"e2 a1.15 a1.1 a1000.31 a2.0 c30 e0 a1.0 a1000.19 a3.5+100 a4.46 a3.46 c69 a4.8 c9+127 c86 c86+6 a3.4 a1000.27+151 a4.8+33 a3.21 a4.0 a6.32 a3.35+106 a8.42 e5 a4.47 a3.7 a4.8+81 a3.5 e4 a4.8+113 c9 c45 c45+120 c149+96 c9+31 a8.27 e3 a6.23 c94 c4 a40.23 c149+128 c149 c149+144 c149+16 c113 c137 c149+112 a6.39 a6.38 a6.39+98 a8.25 a12.27 a12.34+12 a12.34 a12.12 a40.46 a40.21 a40.21+155 a40.15+85 a40.15+53 a40.15 a40.15+101 a1000.18 a1000.36+73 e7 a1000.36 a1000.36+89 e9 e8 e14 e12 e6 e13 e10 e15 a1000.36+137 e11"}}
tests_sha256: "365084e26312346ba149e984c88a6306aff49f35c3f29726963926daa555b2b3"
