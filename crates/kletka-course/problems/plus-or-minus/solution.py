def ways(i, total):
    if i == n:
        if total == s:
            return 1
        return 0
    return ways(i + 1, total + a[i]) + ways(i + 1, total - a[i])


n, s = map(int, input().split())
a = list(map(int, input().split()))
print(ways(1, a[0]))
