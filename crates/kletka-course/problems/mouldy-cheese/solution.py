from collections import deque

n, m = map(int, input().split())
cheese = [list(input()) for i in range(n)]
queue = deque()
for i in range(n):
    for j in range(m):
        if cheese[i][j] == "*":
            queue.append((i, j, 0))
days = 0
while queue:
    i, j, days = queue.popleft()
    for y, x in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 0 <= y < n and 0 <= x < m and cheese[y][x] == ".":
            cheese[y][x] = "*"
            queue.append((y, x, days + 1))
for row in cheese:
    if "." in row:
        days = -1
print(days)
