number: 511
rating: 760
tags: [loops, brute-force]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  a: 1..18
  b: a+1..19
  c: b+1..20
examples:
  - {input: "12\n3\n4\n6", output: "4"}
  - {input: "7\n4\n5\n6", output: "0"}
  - {input: "5\n1\n2\n3", output: "5"}
extra_tests:
  - "100\n1\n2\n3"
  - "99\n1\n2\n20"
  - "100\n18\n19\n20"
  - "20\n7\n9\n20"
  - "9\n7\n9\n20"
  - "7\n7\n9\n20"
  - "99\n2\n4\n6"
mistakes:
  every-kind-needed:
    find: "for large in range(n // c + 1):\n    for medium in range(n // b + 1):\n        rest = n - large * c - medium * b\n        if rest >= 0"
    replace: "for large in range(1, n // c + 1):\n    for medium in range(1, n // b + 1):\n        rest = n - large * c - medium * b\n        if rest > 0"
    ru: "Брать коробки всех трёх видов необязательно. Количество коробок может быть и нулём."
    en: "You need not use all three kinds of box. The number of boxes of a kind may be zero."
  negative-rest:
    find: "rest >= 0 and "
    replace: ""
    ru: "Считаются и наборы, где в коробках уже больше пирожков, чем нужно. Отрицательный остаток тоже может делиться нацело."
    en: "You also count choices whose boxes already hold too many pies. A negative amount left over may divide exactly too."
  last-count-missed:
    find: "range(n // c + 1)"
    replace: "range(n // c)"
    ru: "Перебор не доходит до наибольшего возможного числа коробок. Проверьте верхнюю границу цикла."
    en: "Your search stops short of the greatest possible number of boxes. Check the loop's upper limit."
seeds: {"numbers":"0 1","groups":{"secret":"e0 a8.23 a1000.63 a2.29 a1.6 a2.20 a1000.36 a2.4 a40.42 a4.32 a3.44 c2 c13 a4.10 e13 c129 a40.48 a2.23+141 a2.23 a2.23+13 a2.23+77 c108 a8.33 a1.18 c54 a6.56 a8.31 c96 c96+14 c74 a6.14 c118 a1000.52 a6.40 a4.1 a3.45 a40.45 a1.0+81 a1.0 a6.23 a12.27 c87 a4.15 a1.2 a12.2 a8.0 a1000.43+58 a1000.43 a3.11 e15 c84 c24 c4 a4.44 a40.31 c50 e6 e9 a40.13 a3.24 a6.34 a6.25 e5 a1000.20 a12.2+108 a40.0 a12.25+59 e12 a1000.3 a12.10 e8 a12.25+43 e14 e11 e2"}}
tests_sha256: "776fa9a1b24e7c836374b0293495b684e69fea40ad2938752c32a8523f36009c"
