n = int(input())
a = list(map(int, input().split()))
total = 0
while len(a) > 1:
    i = min(range(len(a) - 1), key=lambda i: a[i] + a[i + 1])
    a[i:i + 2] = [a[i] + a[i + 1]]
    total += a[i]
print(total)
