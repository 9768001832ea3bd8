n, m = map(int, input().split())
field = ["*" * (m + 2)]
for i in range(n):
    field.append("*" + input() + "*")
field.append("*" * (m + 2))

lit = set()
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if field[i][j].isdigit():
            flags = []
            for r in range(i - 1, i + 2):
                for c in range(j - 1, j + 2):
                    if field[r][c] == "F":
                        flags.append((r, c))
            if len(flags) > int(field[i][j]):
                lit.update(flags)

print(len(lit))
for r, c in sorted(lit):
    print(r, c)
