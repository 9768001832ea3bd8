n = int(input())
a = [0] + list(map(int, input().split()))
best = [0] * (n + 1)
best[1] = a[1]
for i in range(2, n + 1):
    best[i] = max(best[i - 1], best[i - 2] + a[i])
print(best[n])
