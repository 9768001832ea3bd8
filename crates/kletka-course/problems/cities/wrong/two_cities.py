# Tries only straight borders, which is enough for two cities.
n = int(input())
rows = [input().strip() for _ in range(n)]
half = sum(row.count("C") for row in rows) // 2

top, left = n, n
for cut in range(1, n):
    if sum(row.count("C") for row in rows[:cut]) == half:
        top, left = cut, n
    if sum(row[:cut].count("C") for row in rows) == half:
        top, left = n, cut

for i in range(n):
    print("".join("1" if i < top and j < left else "2" for j in range(n)))
