number: 502
rating: 490
tags: [digits, loops]
aliases: [Перевернуть число, Обращение числа, Reverse a number]
time_limit: 1
solution: solution.py
input: |
  n: 1..10^9
examples:
  - {input: "1708", output: "8071"}
  - {input: "2500", output: "52"}
  - {input: "6", output: "6"}
extra_tests:
  - "10"
  - "1001"
  - "10200"
  - "1000000000"
  - "999999999"
  - "900000001"
mistakes:
  digit-by-digit:
    find: "result = 0\nwhile n > 0:\n    result = result * 10 + n % 10\n    n //= 10\nprint(result)"
    replace: "while n > 0:\n    print(n % 10, end=\"\")\n    n //= 10\nprint()"
    ru: "Нули с конца числа оказались в начале ответа, а там их писать не нужно. Попробуйте собрать из цифр число."
    en: "The zeros from the end of the number are now at the start of your answer, where they should not be. Try building a number from the digits."
  first-digit-lost:
    find: "n > 0"
    replace: "n > 9"
    ru: "Первая цифра числа потерялась: цикл заканчивается на один шаг раньше."
    en: "The number's first digit is lost: your loop ends one step early."
  shifted-late:
    find: "result * 10 + n % 10"
    replace: "(result + n % 10) * 10"
    ru: "В конце ответа лишний ноль. Сначала сдвигайте прежние цифры, а потом приписывайте новую."
    en: "Your answer ends with an extra zero. Shift the old digits first, and then add the new one."
seeds: {"numbers":"0 10","groups":{"secret":"e0 a2.5 a1.17 a1.0 a4.8 a8.21 a8.13 a3.23 a8.33 a6.29 a3.40 a40.11 a6.43 a3.11 a4.35 c142 a12.10 a3.30 a6.9 a1000.25 e13 c54 a40.28 a40.56 a1.17+20 c30 a1000.56 a12.24 a8.50 a1.4+80 c91 c5 c77+35 c1 a1.7 a1000.19 a1000.19+5 c21 c109 c95 c78 a1000.31+79 a1000.31 a1000.34 c59 c50+140 c50+28 a1000.31+15 e9 c50+108 e15 c85 a1000.41 a1000.41+10 e12 a40.50 e6 a1000.41+42 a1000.54 a40.21 a40.43 a40.43+134 a40.43+70 a1000.2 a1000.2+91 e8 e5 a40.16+125 a40.16 e14 a1000.62 a40.30 a40.0 e11 e2"}}
tests_sha256: "447daec0918955c3ba91ec10f61e577caa4c103621b3a390d5d439012f85a52f"
