n, k = map(int, input().split())
moves = sorted(map(int, input().split()))
win = [False] * (n + 1)
for i in range(1, n + 1):
    for a in moves:
        if a <= i and not win[i - a]:
            win[i] = True
if win[n]:
    print(*[a for a in moves if a <= n and not win[n - a]])
else:
    print(0)
