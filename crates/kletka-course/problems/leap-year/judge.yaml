number: 207
rating: 380
tags: [conditions]
time_limit: 1
solution: solution.py
input: |
  y: 1..30000
  try 4, 100, 400
examples:
  - {input: "2028", output: "YES"}
  - {input: "2027", output: "NO"}
  - {input: "1900", output: "NO"}
  - {input: "2000", output: "YES"}
extra_tests:
  - "2026"
  - "2100"
  - "2200"
  - "2400"
  - "1000"
  - "3000"
  - "4000"
  - "3200"
  - "40"
  - "2020"
  - "2050"
  - "30000"
mistakes:
  every-fourth:
    find: "y % 400 == 0 or (y % 4 == 0 and y % 100 != 0)"
    replace: "y % 4 == 0"
    ru: "Не каждый четвёртый год високосный. Перечитайте, что сказано о годах, которые делятся на 100."
    en: "Not every fourth year is a leap year. Read again what is said about years divisible by 100."
  no-four-hundred:
    find: "y % 400 == 0 or (y % 4 == 0 and y % 100 != 0)"
    replace: "y % 4 == 0 and y % 100 != 0"
    ru: "У исключения есть своё исключение: годы, которые делятся на 400, високосные."
    en: "The exception has an exception of its own: years divisible by 400 are leap years."
  all-at-once:
    find: "== 0 or ("
    replace: "== 0 and ("
    ru: "Число не может делиться на 400 и при этом не делиться на 100, поэтому ответ всегда NO. Проверьте, где нужно «и», а где «или»."
    en: "No number is divisible by 400 but not by 100, so your answer is always NO. Check where you need \"and\" and where \"or\"."
seeds: {"numbers":"400 0 4 100","texts":["YES","NO"],"groups":{"secret":"e0 a2.5 a2.8 a1.16 e13 a1.0 a4.8 a8.29 a40.2 a3.23 a3.40+7 a3.40 a12.9 a6.43+59 a6.43 a4.35 c104 a12.10 a3.53 c35 c120 a1000.25 a1000.49+81 a1000.49 a1.1 a12.33 a6.34 a1000.55+111 c67 c84 e9 a40.28 a40.1 a1000.55 a1000.49+17 a4.36+132 a1000.26 a1000.26+13 e15 c81 c7 c98 c49 a40.19 a8.18 e12 a1000.6 a40.47 a6.1 e6 a4.36 a4.36+100 a1000.26+45 c29 a40.34 a40.34+41 a1000.2+54 c121+26 c121 a1000.2+150 a1000.2 a1000.2+70 a1000.60 e8 a40.23 a1000.14 a40.51 a1000.35 e5 a1000.47 e14 a1000.72 a1000.70 e11 e2"}}
tests_sha256: "3a074eb7cf932233209cda2f0e6780d79555f765882542eb8eb42c5b0cd414d3"
