number: 101
rating: 100
tags: [arithmetic]
aliases: [Первая программа]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
examples:
  - {input: "1", output: "8"}
  - {input: "5", output: "40"}
mistakes:
  prompt:
    find: "input()"
    replace: "input(\"How many? \")"
    ru: "Программа выводит приглашение к вводу, и оно попадает в ответ. Выводите только число."
    en: "The program prints a prompt, which becomes part of the answer. Print only the number."
  text-not-number:
    find: "int(input())"
    replace: "input()"
    ru: "Введённые цифры остались текстом, и вместо умножения он повторился восемь раз. Сначала превратите текст в число."
    en: "The digits that were read are still text, so they were repeated eight times instead of multiplied. Turn the text into a number first."
  example-only:
    find: "n * 8"
    replace: "8"
    ru: "Программа всегда выводит ответ из первого примера. В тестах число осьминогов разное: прочитайте его и вычислите ответ."
    en: "The program always prints the answer to the first example. The tests have different numbers of octopuses: read the number and work the answer out."
seeds: {"numbers":"8","groups":{"secret":"e0 a1.6 e13 a2.5 a1.16 a3.4 a1.0 a12.12 a8.21 a8.26 c72 a3.23 a2.17 a6.5 a3.56 e9 a3.40 a40.3 a4.22 a6.33 a3.53+31 a1000.56 a2.1+122 e15 a8.13+152 a3.33 c51+27 c16 c89 c112 c85+54 a6.9 a1000.25 a40.24 a12.28 c98 c85+134 c49 a1000.0 e12 a40.50 a40.22+7 a1000.6 c85+70 e6 c70 a1000.3 a1000.43 a1000.10+14 a1000.16 a12.17+66 a8.54 a1000.37 a6.51 a40.43 a1000.68+81 a1000.68 a1000.68+1 a40.20 c55 a6.17 e8 a40.51+36 e5 a40.16 c51+43 e14 a1000.34 a40.51+100 a40.30 a40.0 a8.18 a40.27 e11 e2"}}
tests_sha256: "b94177ccc80526bfaf43c58e8de803b064d68442617cfc2c518a1c41e271746c"
