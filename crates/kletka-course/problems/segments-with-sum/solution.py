n, s = map(int, input().split())
a = list(map(int, input().split()))
l = 0
total = 0
count = 0
for r in range(n):
    total += a[r]
    while total > s:
        total -= a[l]
        l += 1
    if total == s:
        count += 1
print(count)
