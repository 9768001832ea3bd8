n, c = map(int, input().split())
w = list(map(int, input().split()))
v = list(map(int, input().split()))
total = 0
for i in sorted(range(n), key=lambda i: -v[i] / w[i]):
    if w[i] <= c:
        c -= w[i]
        total += v[i]
print(total)
