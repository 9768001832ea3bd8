n, d = map(int, input().split())
a = list(map(int, input().split()))
a.sort()
l = 0
best = 0
for r in range(n):
    while a[r] - a[l] > d:
        l += 1
    best = max(best, r - l + 1)
print(best)
