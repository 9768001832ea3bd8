number: 1303
rating: 1200
tags: [stacks-and-queues, simulation]
aliases: [Круговая очередь, Round robin]
time_limit: 1
solution: solution.py
input: |
  n: 1..100
  a[n]: 1..100
examples:
  - {input: "3\n3 1 2", output: "6 2 5"}
  - {input: "2\n2 2", output: "3 4"}
mistakes:
  keeps-the-slide:
    find: "line.append(child)"
    replace: "line.appendleft(child)"
    ru: "Скатившись, ребёнок встаёт в конец очереди, а не катается снова сразу."
    en: "After a ride a child goes to the back of the queue, not straight down again."
  wrong-end:
    find: "line.popleft()"
    replace: "line.pop()"
    ru: "Вы берёте ребёнка с того же конца, куда добавляете. Это стек, а нужна очередь."
    en: "You take a child from the end where you add them. That is a stack, and you need a queue."
  in-leaving-order:
    find: "*finish"
    replace: "*sorted(finish)"
    ru: "Времена нужно вывести в порядке номеров детей, а не в порядке ухода."
    en: "Print the times in the order of the children's numbers, not in order of leaving."
seeds: {"numbers":"0 10000 1","texts":[" "],"groups":{"secret":"e0 a1.0 a1.12 a2.34 c90 a40.56 c7 c49 a1000.31 a1000.31+73 e2 a2.11 a2.3+81 a2.3 a2.3+1 a2.37 a3.45 c67 c43 a1000.52 a2.2 a3.45+77 c8 a2.20 a12.7+26 a12.7 c85 a1000.52+23 a3.40 a3.4 a3.9 c107 a3.25 a4.3 a3.25+14 a3.2 a6.4 a4.8 c77 a4.8+56 c56 c62 a3.43 a4.8+40 a40.25 c116 e3 c147 a4.11 a4.2 e5 a8.18 a3.23 a6.23 a4.44 c21 c136+43 c40 a6.28 e4 a1000.24 a8.20 a12.15 a8.25 a8.55 a40.29 a40.18 a1000.2 a1000.68 e10 e13 e11 e15 e14 e8 e6 e9 e12 e7"}}
tests_sha256: "d3c69b608df1e694b58808dc04ddc356dd1e9d6fb9a9122a0a6bfb726a3511d1"
