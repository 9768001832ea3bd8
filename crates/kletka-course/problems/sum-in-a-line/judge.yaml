number: 614
rating: 900
tags: [strings]
aliases: [Значение выражения, Калькулятор]
time_limit: 1
solution: solution.py
input: |
  s: /(0|[1-9][0-9]{0,5})([+-](0|[1-9][0-9]{0,5})){0,19}/
examples:
  - {input: "12+7-30", output: "-11"}
  - {input: "100-20-5+0", output: "75"}
  - {input: "408", output: "408"}
extra_tests:
  - "0"
  - "0-5"
  - "1+2"
  - "9-1+3-2"
  - "1000+909"
  - like: |
      s: /[1-9][0-9]{5}([+][1-9][0-9]{5}){19}/
  - like: |
      s: /[1-9]([-][1-9][0-9]{5}){19}/
mistakes:
  last-number-lost:
    find: "input() + \"+\""
    replace: "input()"
    ru: "Последнее число не попало в ответ: после него нет знака, на котором вы его прибавляете."
    en: "The last number is left out, because no sign follows at which you would add it."
  digits-added:
    find: "number * 10 + "
    replace: "number + "
    ru: "Цифры многозначного числа складываются. Перед новой цифрой прежние нужно сдвинуть на разряд."
    en: "The digits of a long number are being added together. Shift the old digits by one place before attaching a new one."
  minus-stays:
    find: "            sign = 1\n"
    replace: "            pass\n"
    ru: "После первого минуса вычитаются и все следующие числа. Плюс должен возвращать знак обратно."
    en: "After the first minus, all later numbers are subtracted too. A plus must change the sign back."
  number-not-cleared:
    find: "        number = 0\n"
    replace: ""
    ru: "Цифры нового числа приписываются к предыдущему. После знака число нужно начинать с нуля."
    en: "The digits of a new number are attached to the previous one. After a sign the number must start again from zero."
seeds: {"numbers":"0 1 10","texts":["+","+","-","+","0"],"groups":{"secret":"e0 a3.9 a1.9 a1.2 a1.4 a1.2+144 a1.0 a1.5 a3.37 a2.12 a1.5+147 a1.16 a2.20 e16 c67+55 a1000.72 a8.17 a6.21 a1000.64 c67 c67+39 a1000.59 a4.32 e3 c41 a4.40 e4 c27 a6.27 a6.4 a3.17 a3.31 c130 a4.36 c8 a3.54 a2.26 c112 a4.19 c129 a4.1 c136 a4.3 c11 a4.1+82 a8.55 a8.55+92 a1000.20 c52 e5 a4.8 a6.28 c83 a8.24 a4.44 a6.51 a6.22 c46 a8.25 a40.12 a12.25 a8.21 a40.55 a12.27 e10 e18 a12.0 a1000.28 a40.50 a40.15 a1000.40 e13 e15 e6 e12 e7 e9 e14 e11 e8"}}
tests_sha256: "1b2f0e83f5088d778eb0dedadafcd2124a2bf48076cc3a9849df5b468ec87681"
