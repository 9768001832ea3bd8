n = int(input())
a = list(map(int, input().split()))
a.sort()
for i in range(n):
    print(a[n - 1 - i], end=" ")
print()
