def fill(plan, i, j):
    plan[i][j] = "#"
    stack = [(i, j)]
    while stack:
        i, j = stack.pop()
        for y, x in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
            if plan[y][x] == ".":
                plan[y][x] = "#"
                stack.append((y, x))


n, m = map(int, input().split())
wall = ["#"] * (m + 2)
plan = [wall] + [list("#" + input() + "#") for i in range(n)] + [wall]
rooms = 0
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if plan[i][j] == ".":
            rooms += 1
            fill(plan, i, j)
print(rooms)
