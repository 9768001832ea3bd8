def paint(u, c):
    colour[u] = c
    for v in near[u]:
        if colour[v] == 0:
            paint(v, 3 - c)


n, m = map(int, input().split())
near = [[] for i in range(n + 1)]
for i in range(m):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
colour = [0] * (n + 1)
possible = True
for u in range(1, n + 1):
    if colour[u] == 0:
        paint(u, 1)
    for v in near[u]:
        if colour[v] == colour[u]:
            possible = False
if possible:
    print("YES")
    print(*colour[1:])
else:
    print("NO")
