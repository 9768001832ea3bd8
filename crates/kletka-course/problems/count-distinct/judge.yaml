number: 902
rating: 800
tags: [sets]
aliases: [Количество различных чисел, Distinct numbers]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^5
  a[n]: -10^9..10^9
examples:
  - {input: "7\n5 -2 5 0 8 -2 5", output: "4"}
  - {input: "3\n7 7 7", output: "1"}
extra_tests:
  - "4\n3 -3 0 3"
  - "2\n1000000000 -1000000000"
  - like: |
      n: 1000..2000
      a[n]: -500..500
mistakes:
  wrong/neighbours_only.py:
    ru: "Вы сравниваете только соседей, а одинаковые числа могут стоять далеко друг от друга."
    en: "You compare only neighbours, but equal numbers may be far apart."
  characters:
    find: "set(map(int, input().split()))"
    replace: "set(input())"
    ru: "В множество попали отдельные символы строки: цифры, минусы и пробел. Сначала разбейте строку на числа."
    en: "Your set holds the single characters of the line: digits, minus signs and the space. Split the line into numbers first."
  wrong/list_search.py:
    verdict: TLE
    ru: "Поиск в списке просматривает его целиком, и на больших данных это слишком долго. Храните числа в множестве."
    en: "Searching a list looks through all of it, which is too slow for large inputs. Keep the numbers in a set."
seeds: {"numbers":"1","groups":{"secret":"e0 a1.0 a1.7 a2.5 c145 a3.52 a2.35+83 a2.37 a40.22 a6.16 c72 a1000.34 a3.50 a2.19 a2.2 c115 a1000.19+132 c90+150 c90+70 a1000.19+52 a1000.19+100 a2.13 a2.33 a4.38 a8.35+76 a1000.19+4 c97 a4.18 c36 a12.14 a4.16 a6.5 a3.24 a3.35 a1000.41+9 a1000.41+89 a1000.41+41 e2 e1 a3.16+61 a3.16+29 a6.47 c1 a6.22 c75 a8.18 c23 a8.0 a6.39 a4.54+18 c149 c50 a8.53 c124 a8.36 a1000.32 a12.31 a1000.56 a1000.47 a1000.10 a8.54 e5 a40.47 a1000.27 a40.54 a40.29 e4 e3 a40.38 a40.10 e13 e15 e14 e8 e9 e6 e12 e7 e11 e10"}}
tests_sha256: "bba93708fc7698518f06a02158a94733c5b6f3f703866773af7b8f3c57038323"
