number: 1501
rating: 1300
tags: [graphs]
aliases: [друзья друзей, матрица смежности]
time_limit: 1
solution: solution.py
input: |
  n: 2..100, m: 0..min(300, n*(n-1)/2)
  repeat m: u: 1..n, v: 1..n simple
examples:
  - {input: "6 7\n1 2\n3 1\n2 3\n2 4\n3 4\n5 3\n5 6", output: "2\n4 5"}
  - {input: "3 1\n2 3", output: "0"}
extra_tests:
  - "2 0"
  - "2 1\n2 1"
  - "100 99\n1 100\n2 100\n3 100\n4 100\n5 100\n6 100\n7 100\n8 100\n9 100\n10 100\n11 100\n12 100\n13 100\n14 100\n15 100\n16 100\n17 100\n18 100\n19 100\n20 100\n21 100\n22 100\n23 100\n24 100\n25 100\n26 100\n27 100\n28 100\n29 100\n30 100\n31 100\n32 100\n33 100\n34 100\n35 100\n36 100\n37 100\n38 100\n39 100\n40 100\n41 100\n42 100\n43 100\n44 100\n45 100\n46 100\n47 100\n48 100\n49 100\n50 100\n51 100\n52 100\n53 100\n54 100\n55 100\n56 100\n57 100\n58 100\n59 100\n60 100\n61 100\n62 100\n63 100\n64 100\n65 100\n66 100\n67 100\n68 100\n69 100\n70 100\n71 100\n72 100\n73 100\n74 100\n75 100\n76 100\n77 100\n78 100\n79 100\n80 100\n81 100\n82 100\n83 100\n84 100\n85 100\n86 100\n87 100\n88 100\n89 100\n90 100\n91 100\n92 100\n93 100\n94 100\n95 100\n96 100\n97 100\n98 100\n99 100"
mistakes:
  one-way:
    find: "    edge[v][u] = True\n"
    replace: ""
    ru: "Дружба записана только в одну сторону."
    en: "A friendship is stored in one direction only."
  suggests-yourself:
    find: "range(2, n + 1)"
    replace: "range(1, n + 1)"
    ru: "В ответ попал пользователь 1: он ведь тоже друг своих друзей."
    en: "User 1 gets into the answer, being a friend of their own friends."
  suggests-friends:
    find: " and not edge[1][v]"
    replace: ""
    ru: "Предложены те, с кем вы уже дружите."
    en: "People who are already your friends are suggested."
seeds: {"numbers":"1 100 0 2","texts":[" "],"groups":{"secret":"e0 e4 e16 e17 a1.2 a4.34 a2.33 a2.22 a3.23 a2.3 e5 e3 a4.43 c29 a3.33 a3.7 c9 a6.13 a4.11 c45 a1000.64 a4.0 a6.33 c89 a8.38 c143 a6.28 c65 a8.27 a6.55 c83 a12.16 a8.30 a6.47 a6.0 a6.1 c125 a6.38 a6.11 a1000.12 a1000.46 a40.23 a1000.5+35 a1000.5 a8.55 a12.37 a8.7 a8.6+137 a8.6 a40.17 a8.37 a12.10 a12.10+93 a12.10+77 a12.18 a12.12 a12.34 a12.30 a12.30+127 a40.29 a1000.7+52 a1000.7 a40.16 a40.37 a40.6 a40.6+7 a1000.23 a1000.44 a1000.60 a1000.51 e9 e13 e8 e7 e15 e14 e12 e11 e10 e6"}}
tests_sha256: "f8089e2a39b671e300a3ce48eea710ceabb5d6ed10f3269481a2f308599fd149"
