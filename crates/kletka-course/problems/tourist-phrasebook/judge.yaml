number: 905
rating: 940
tags: [sets, strings]
aliases: [Словарь-переводчик]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  repeat n: entry: /[a-z]{1,10} [a-z]{1,10}/
  q: 1..100
  repeat q: word: /[a-z]{1,10}/
examples:
  - {input: "3\nmiu water\ntok bread\nlam thanks\n4\ntok\nmiu\nzum\ntok", output: "bread\nwater\n?\nbread"}
  - {input: "3\nbo yes\nra bo\nbo no\n3\nbo\nra\nyes", output: "no\nbo\n?"}
extra_tests:
  - "2\ncat a\nca b\n4\nc\nca\ncat\ncats"
  - like: |
      n: 50..100
      repeat n: entry: /[a-c]{1,3} [a-z]{1,10}/
      q: 50..100
      repeat q: word: /[a-c]{1,3}/
  - like: |
      n: 2..8
      repeat n: entry: /[a-d] [a-d]/
      q: 3..8
      repeat q: word: /[a-e]/
mistakes:
  first-entry-wins:
    find: "    book[word] = meaning"
    replace: "    if word not in book:\n        book[word] = meaning"
    ru: "Если слово записано несколько раз, верен последний перевод, а вы оставляете первый."
    en: "If a word is entered several times, its last translation is the right one, but you keep the first."
  wrong-direction:
    find: "book[word] = meaning"
    replace: "book[meaning] = word"
    ru: "Словарь переводит в обратную сторону. Ключом должно быть то слово, по которому вы будете искать."
    en: "Your dictionary translates the wrong way. The key must be the word that you will look up."
  missing-key:
    find: "    if word in book:\n        print(book[word])\n    else:\n        print(\"?\")"
    replace: "    print(book[word])"
    verdict: RE
    ru: "Программа читает из словаря слово, которого там нет. Сначала проверьте, есть ли такой ключ."
    en: "Your program reads a word that is not in the dictionary. Check first that the key is there."
seeds: {"numbers":"1","texts":[" ","?"],"groups":{"secret":"e0 a1.8 a1.0 a1000.31 a1000.19 a1.3 e2 a1.3+41 a2.0 a2.3 e18 e17 e20 a2.21+52 a2.21 a2.33 a4.28 a2.21+84 a2.10 a2.10+115 a3.3 a3.11 a3.11+50 a3.11+146 a3.11+82 c14 a3.29 a3.29+128 a3.0 c86 c116 a3.10 a3.35 a3.8+69 a4.4 a3.8 a3.48 a3.34+129 a3.39 a40.25 a3.34 a3.34+113 a3.49 a3.49+143 a4.35 e5 a4.9 a4.9+39 e4 a4.3 a4.2 a4.2+22 a6.48 a4.2+134 a6.48+30 e3 a6.46 a8.10 c131 a6.35 a6.35+120 a40.53 a1000.49 a1000.49+141 a1000.49+77 a1000.30 a8.9 a8.29 a8.54 e19 a12.30 e16 a40.35 a1000.68 e10 e8 e11 e14 e13 e12 e15 e6 e9 e7"}}
tests_sha256: "82f0d3c6070396574e00de3c679e343d13a8aaafffb917c4f27501aa8777b78d"
