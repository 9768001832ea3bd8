n, m = map(int, input().split())
field = {(i + 1, j + 1): cell for i in range(n) for j, cell in enumerate(input())}
lit = set()
for (i, j), cell in field.items():
    if cell in "12345678":
        flags = [(r, c) for r in (i - 1, i, i + 1) for c in (j - 1, j, j + 1) if field.get((r, c)) == "F"]
        if len(flags) > int(cell):
            lit.update(flags)
print(len(lit))
for r, c in lit:
    print(r, c)
