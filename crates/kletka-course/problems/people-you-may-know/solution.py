n, m = map(int, input().split())
edge = [[False] * (n + 1) for i in range(n + 1)]
for i in range(m):
    u, v = map(int, input().split())
    edge[u][v] = True
    edge[v][u] = True
found = []
for v in range(2, n + 1):
    common = False
    for u in range(1, n + 1):
        if edge[1][u] and edge[u][v]:
            common = True
    if common and not edge[1][v]:
        found.append(v)
print(len(found))
print(*found)
