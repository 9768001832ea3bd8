n = int(input())
a = list(map(int, input().split()))
p = [0] * (n + 1)
for i in range(n):
    p[i + 1] = p[i] + a[i]
best = p[n]
for i in range(1, n):
    best = min(best, abs(p[i] - (p[n] - p[i])))
print(best)
