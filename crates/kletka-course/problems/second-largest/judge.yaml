number: 416
rating: 750
tags: [sequences, loops]
aliases: [Второй максимум]
time_limit: 1
solution: solution.py
input: |
  repeat 2..1000 until 0: x: 1..30000
examples:
  - {input: "50\n90\n20\n70\n0", output: "70"}
  - {input: "80\n30\n80\n0", output: "80"}
  - {input: "10\n40\n0", output: "10"}
mistakes:
  old-leader-lost:
    find: "        second = first\n"
    replace: ""
    ru: Когда появляется новая наибольшая ставка, прежняя пропадает. А ведь она становится второй.
    en: When a new highest bid arrives, the old one is lost. It ought to become the second highest.
  only-new-records:
    find: "    elif x > second:\n        second = x\n"
    replace: ""
    ru: Вторая ставка меняется только вместе с первой. Но новое число может обойти вторую, не обойдя первую.
    en: Your second bid changes only when the first does. But a new number may beat the second without beating the first.
  skips-equal:
    find: "elif x > second:"
    replace: "elif x > second and x != first:"
    ru: Если наибольших ставок несколько, убирают только одну. Тогда ответ равен наибольшей ставке.
    en: If several bids are the highest, only one is removed. The answer then equals the highest bid.
  wrong-order:
    find: "        second = first\n        first = x"
    replace: "        first = x\n        second = first"
    ru: Вторая ставка всегда получается равной первой. Прежнюю наибольшую нужно сохранить до того, как она затрётся.
    en: Your second bid always comes out equal to the first. Save the old highest bid before it is overwritten.
seeds: {"numbers":"0","groups":{"secret":"e0 a1.8 a1.0 a3.30+19 a3.36 a2.11 a2.3 a3.21 a3.44 a3.10 a8.23 a12.17 a2.16 a3.1 c122 c48 c0+56 c115 a2.2 e3 a1000.39 a4.43 a40.45 a40.45+142 a4.11 c7 c88 a4.1 a4.34 a1.1+0 c109+84 c98 c70+65 c26 c57 c103 c85+157 c85 c0+40 c147 c77 a6.55 c17 c58 a6.22 a1000.41 e2 c94+103 a40.13 a12.36 c65 a6.1 c31 a8.20+50 a1000.6 a1000.22 a8.40 c91 a1000.57 c125 a6.43 e5 a8.4 e4 a12.0 a12.33 a40.29 a40.46 e10 a1000.74 e13 e11 e15 e14 e12 e6 e9 e8 e7"}}
tests_sha256: "b4d0d7acafb8530d4570fe74608721ba733ee425f9ce3dd4eaaa34a70423c01a"
