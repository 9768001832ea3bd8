n = int(input())
a = list(map(int, input().split()))
a.sort()
best = a[1] - a[0]
for i in range(1, n - 1):
    best = min(best, a[i + 1] - a[i])
print(best)
