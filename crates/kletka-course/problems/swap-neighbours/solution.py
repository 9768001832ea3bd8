n = int(input())
a = list(map(int, input().split()))
for k in range(n // 2):
    i = 2 * k
    a[i], a[i + 1] = a[i + 1], a[i]
print(*a)
