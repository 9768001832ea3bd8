n = int(input())
a = list(map(int, input().split()))
a.sort()
total = 0
for i in range(n):
    if (n - i) % 3 != 0:
        total += a[i]
print(total)
