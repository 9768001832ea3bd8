INF = 10 ** 9
n, m = map(int, input().split())
cost = [[INF] * (n + 1) for i in range(n + 1)]
for i in range(m):
    u, v, t = map(int, input().split())
    cost[u][v] = cost[v][u] = min(cost[u][v], t)
dist = [INF] * (n + 1)
dist[1] = 0
done = [False] * (n + 1)
for step in range(n):
    u = 0
    for v in range(1, n + 1):
        if not done[v] and dist[v] <= dist[u]:
            u = v
    done[u] = True
    for v in range(1, n + 1):
        dist[v] = min(dist[v], dist[u] + cost[u][v])
print(dist[n] if dist[n] < INF else -1)
