n = int(input())
a = list(map(int, input().split()))
a.sort()
well = a[n // 2]
total = 0
for x in a:
    total += abs(x - well)
print(total)
