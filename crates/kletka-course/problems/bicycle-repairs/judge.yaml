number: 1106
rating: 1150
tags: [greedy, sorting]
aliases: [Наименьшее суммарное ожидание]
time_limit: 1
solution: solution.py
input: |
  n: 1..1000
  a[n]: 1..10^5
examples:
  - {input: "3\n10 2 5", output: "26"}
  - {input: "1\n8", output: "8"}
mistakes:
  given-order:
    find: "a.sort()\n"
    replace: ""
    ru: "Мастер может сам выбрать порядок. Кого стоит пропустить вперёд?"
    en: "The mechanic may choose the order. Who should go first?"
  own-repair-lost:
    find: "total += clock"
    replace: "total += clock - x"
    ru: "Хозяин ждёт и пока чинят его собственный велосипед."
    en: "An owner also waits while their own bicycle is being mended."
  overflow:
    in: solution.pas
    find: "total: int64"
    replace: "total: longint"
    ru: "Сумма не помещается в 32 бита. Возьмите int64 или long long."
    en: "The total does not fit into 32 bits. Use int64 or long long."
seeds: {"numbers":"0 1000 2 1","groups":{"secret":"e0 a1.0 a40.56 a2.13 c90 a3.21 e2 a3.45 a3.1 c44 e3 a6.12 a4.9 a8.27 a4.30 a6.47 c68 a1000.57 a40.24 c85+88 c85 c141 c2 a6.29 a3.26+66 a3.26 a3.26+50 c23 a8.46 e5 a1000.37+116 a1000.37 a1000.47 e4 a12.10 a40.4+138 a40.4+26 a40.4 a1000.24 a8.47 a40.51 a12.9 a40.34 a40.34+6 a40.18 a1000.9 e10 a1000.8+55 a1000.8 a1000.16 a1000.74 a1000.68+79 a1000.68+143 a1000.68+127 a1000.2+33 a1000.2 a1000.2+113 e13 e11 a1000.2+97 a1000.69+89 a1000.69+41 a1000.62+19 a1000.62 a1000.62+147 a1000.62+3 a1000.3+157 e15 a1000.54+139 a1000.54+59 e14 a1000.69+105 a1000.62+67 e9 e8 e6 e12 a1000.54+11 e7"}}
tests_sha256: "406f491e20df318567d5579866c15859506b8397dd9453188a0b8119d11ece14"
