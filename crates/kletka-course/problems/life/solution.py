n, t = map(int, input().split())
field = [[0] * (n + 2)]
for i in range(n):
    field.append([0] + list(map(int, input().split())) + [0])
field.append([0] * (n + 2))

for step in range(t):
    new = [[0] * (n + 2) for _ in range(n + 2)]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            alive = -field[i][j]
            for r in range(i - 1, i + 2):
                for c in range(j - 1, j + 2):
                    alive += field[r][c]
            if alive == 3 or (alive == 2 and field[i][j] == 1):
                new[i][j] = 1
    field = new

for i in range(1, n + 1):
    print(*field[i][1 : n + 1])
