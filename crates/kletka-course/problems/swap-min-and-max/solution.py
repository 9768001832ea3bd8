n = int(input())
a = list(map(int, input().split()))
low = 0
high = 0
for i in range(1, n):
    if a[i] < a[low]:
        low = i
    if a[i] > a[high]:
        high = i
a[low], a[high] = a[high], a[low]
print(*a)
