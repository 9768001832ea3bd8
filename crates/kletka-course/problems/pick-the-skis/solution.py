n = int(input())
a = list(map(int, input().split()))
x = int(input())
best = 0
for i in range(1, n):
    if abs(a[i] - x) < abs(a[best] - x):
        best = i
print(best + 1)
