m, n = map(int, input().split())
votes = list(map(int, input().split()))
count = [0] * (m + 1)
for v in votes:
    count[v] += 1
best = 0
for v in range(1, m + 1):
    if count[v] > best:
        best = count[v]
for v in range(1, m + 1):
    if count[v] == best:
        print(v, end=" ")
print()
