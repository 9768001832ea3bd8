def enough(seconds):
    pages = 0
    for x in t:
        pages += seconds // x
        if pages >= p:
            return True
    return False


n, p = map(int, input().split())
t = list(map(int, input().split()))
bad = 0
good = t[0] * p
while good - bad > 1:
    m = (bad + good) // 2
    if enough(m):
        good = m
    else:
        bad = m
print(good)
