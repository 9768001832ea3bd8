n, k = map(int, input().split())
a = list(map(int, input().split()))
b = [0] * n
for i in range(n):
    b[(i + k) % n] = a[i]
print(*b)
