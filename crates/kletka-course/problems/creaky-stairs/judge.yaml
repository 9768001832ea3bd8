number: 1401
rating: 1200
tags: [dynamic-programming]
aliases: [лесенка, кузнечик]
time_limit: 1
solution: solution.py
input: |
  n: 1..80
  s: /[.x]{n}/
examples:
  - {input: "4\n.x..", output: "1"}
  - {input: "4\n....", output: "5"}
  - {input: "3\n..x", output: "0"}
extra_tests:
  - "80\n................................................................................"
  - "1\nx"
  - "1\n."
  - "2\nx."
  - "5\n.xx.."
  - "80\n..............................x................................................."
  - "80\nx.............................................................................x."
mistakes:
  no-long-first-jump:
    find: "i >= 2"
    replace: "i > 2"
    ru: "Потерян прыжок с пола сразу на вторую ступеньку."
    en: "The jump from the floor straight to the second step is lost."
  last-step-unchecked:
    find: "== \".\""
    replace: "== \".\" or i == n"
    ru: "Последняя ступенька не проверена, а она тоже может скрипеть."
    en: "The last step is not checked, though it may creak too."
  overflow:
    in: solution.pas
    find: "of int64"
    replace: "of longint"
    ru: "Число способов не помещается в 32 бита: нужен 64-битный тип."
    en: "The number of ways does not fit into 32 bits: use a 64-bit type."
seeds: {"numbers":"0 80 1 2","texts":["."],"groups":{"secret":"e2 e0 a2.3 a2.2 a2.8 a3.5 a3.4 e5 a3.25 e4 a4.20 a4.14 a4.22 a4.26 e3 c89 a6.33 a6.28 a6.24 a8.1 a40.41 a12.29 a6.35 a8.26 a1000.58 a12.26 a12.23 a40.7 a6.7 a6.37 a6.10 a12.35 a12.35+52 a12.18 a40.3 a8.55 a12.6 a8.32+7 a8.12 a8.37 a1000.12 a8.53 a40.4 a40.26+27 a40.26 a40.14 a40.33+153 a40.33+121 a1000.51 a40.33+137 a1000.0 a40.16 a40.16+53 a40.31 a1000.45+82 a1000.45+50 a1000.45 a1000.45+66 a1000.16 a1000.75 a1000.35 a1000.35+115 a1000.35+35 a1000.73 a1000.73+6 a1000.74 a1000.74+113 a1000.74+81 a1000.40 e7 e14 e9 e8 e15 e6 e12 e11 e13 e10"}}
tests_sha256: "9239af485dd2c46b8f99aedde6af80527327000474ba6b43b5ea3db5ab0cead7"
