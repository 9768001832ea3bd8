n, m = map(int, input().split())
field = [input() for _ in range(n)]
lit = []
for i in range(n):
    for j in range(m):
        near = [(r, c) for r in range(max(i - 1, 0), min(i + 2, n)) for c in range(max(j - 1, 0), min(j + 2, m))]
        flags = [(r, c) for r, c in near if field[r][c] == "F"]
        if field[i][j].isdigit() and len(flags) > int(field[i][j]):
            lit += flags
print(len(lit))
for r, c in lit:
    print(r + 1, c + 1)
