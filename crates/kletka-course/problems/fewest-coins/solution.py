n, s = map(int, input().split())
coins = list(map(int, input().split()))
best = [s + 1] * (s + 1)
best[0] = 0
for t in range(1, s + 1):
    for c in coins:
        if c <= t and best[t - c] + 1 < best[t]:
            best[t] = best[t - c] + 1
print(-1 if best[s] > s else best[s])
