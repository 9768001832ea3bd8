total = 0
last = -1
for day in range(int(input())):
    a = list(map(int, input().split()))
    if last >= 0:
        a[last] = 0
    last = a.index(max(a))
    total += a[last]
print(total)
