from collections import deque

n, m = map(int, input().split())
near = [[] for i in range(n + 1)]
for i in range(m):
    u, v = map(int, input().split())
    near[u].append(v)
dist = [-1] * (n + 1)
dist[1] = 0
queue = deque([1])
while queue:
    u = queue.popleft()
    for v in near[u]:
        if dist[v] == -1:
            dist[v] = dist[u] + 1
            queue.append(v)
print(*dist[1:])
