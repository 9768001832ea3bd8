n, c = map(int, input().split())
weights = list(map(int, input().split()))
values = list(map(int, input().split()))
best = [0] * (c + 1)
for i in range(n):
    w, v = weights[i], values[i]
    for s in range(c, w - 1, -1):
        if best[s - w] + v > best[s]:
            best[s] = best[s - w] + v
print(best[c])
