d, limit, step, target = map(int, input().split())
best = 0
for typed in range(1, 5001):
    s = typed // d
    n = 1
    while s < limit and n <= target:
        s += step
        n *= 2
    if n == target:
        best = typed
print(best)
