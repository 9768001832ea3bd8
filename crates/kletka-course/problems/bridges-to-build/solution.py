def visit(u):
    seen[u] = True
    for v in near[u]:
        if not seen[v]:
            visit(v)


n, m = map(int, input().split())
near = [[] for i in range(n + 1)]
for i in range(m):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
seen = [False] * (n + 1)
groups = 0
for u in range(1, n + 1):
    if not seen[u]:
        groups += 1
        visit(u)
print(groups - 1)
