n, k = map(int, input().split())
a = list(map(int, input().split()))
p = [0] * (n + 1)
for i in range(n):
    p[i + 1] = p[i] + a[i]
best = -1
start = 0
for i in range(n - k + 1):
    total = p[i + k] - p[i]
    if total > best:
        best = total
        start = i + 1
print(start, best)
