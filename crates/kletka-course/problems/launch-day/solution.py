from collections import deque

n, m = map(int, input().split())
t = [0] + list(map(int, input().split()))
after = [[] for i in range(n + 1)]
waits = [0] * (n + 1)
for i in range(m):
    u, v = map(int, input().split())
    after[u].append(v)
    waits[v] += 1
start = [0] * (n + 1)
queue = deque([u for u in range(1, n + 1) if waits[u] == 0])
done = days = 0
while queue:
    u = queue.popleft()
    done += 1
    finish = start[u] + t[u]
    days = max(days, finish)
    for v in after[u]:
        start[v] = max(start[v], finish)
        waits[v] -= 1
        if waits[v] == 0:
            queue.append(v)
print(days if done == n else -1)
