def volumes(limit):
    count = 1
    pages = 0
    for x in a:
        if pages + x > limit:
            count += 1
            pages = 0
        pages += x
    return count


n, k = map(int, input().split())
a = list(map(int, input().split()))
bad = 0
good = 0
for x in a:
    bad = max(bad, x - 1)
    good += x
while good - bad > 1:
    m = (bad + good) // 2
    if volumes(m) <= k:
        good = m
    else:
        bad = m
print(good)
