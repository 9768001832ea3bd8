number: 105
rating: 190
tags: [arithmetic, digits]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^9
examples:
  - {input: "2748", output: "8"}
  - {input: "90", output: "0"}
  - {input: "6", output: "6"}
mistakes:
  quotient:
    find: "n % 10"
    replace: "n // 10"
    ru: "Вы отбросили последнюю цифру и вывели всё остальное. А нужно как раз то, что отбрасывается при делении."
    en: "You dropped the last digit and printed the rest. You want the very part that the division drops."
  two-digits:
    find: "n % 10"
    replace: "n % 100"
    ru: "Остаются две последние цифры, а нужна одна. Проверьте, на что вы делите."
    en: "That leaves the last two digits, and you need one. Check what you divide by."
seeds: {"numbers":"10","groups":{"secret":"e0 a1.6 a1.2 a2.5 a2.2 a2.8 a2.21 a1.12 a1.16 a1.0 a12.12 a8.21 a3.48 a8.13 a3.56 a4.22 a12.10 a3.53 a8.20 a1.1 a1000.0 a40.25 a6.51 e13 a1000.40 a1000.67 a2.5+0 c76 a8.54 a12.6 a40.33 c25 a1000.19+27 a6.26 a1000.19+59 a1000.19 a40.48 a1000.19+43 a1.0+87 a1000.47+92 a1000.47 a1000.47+12 a2.21+18 c67 c85 a1.12+86 c98 e9 c49 e15 a1000.41 a1000.57 a40.24 e12 a1000.6 e6 a1000.3 a40.12 a40.54+79 a40.54 a40.54+127 a40.12+73 a40.43 a40.40 a40.40+13 e8 e5 e14 a1000.50+26 a1000.50 a40.30 a40.0 a1000.12 e11 e2"}}
tests_sha256: "d0301c58fe255ea159bef1c255fa093ed72b44162e9f0e14295a177d858adf15"
