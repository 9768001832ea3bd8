def cheaper(price):
    l = -1
    r = n
    while r - l > 1:
        m = (l + r) // 2
        if a[m] < price:
            l = m
        else:
            r = m
    return r


n, q = map(int, input().split())
a = list(map(int, input().split()))
a.sort()
for i in range(q):
    least, most = map(int, input().split())
    print(cheaper(most + 1) - cheaper(least))
