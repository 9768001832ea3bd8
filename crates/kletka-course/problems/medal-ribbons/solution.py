def enough(piece):
    total = 0
    for x in a:
        total += x // piece
    return total >= k


n, k = map(int, input().split())
a = list(map(int, input().split()))
good = 0
bad = 10**9 + 1
while bad - good > 1:
    m = (good + bad) // 2
    if enough(m):
        good = m
    else:
        bad = m
print(good)
