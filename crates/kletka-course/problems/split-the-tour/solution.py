def groups(n, k):
    if n <= k:
        return 1
    half = n // 2
    return groups(half, k) + groups(n - half, k)


n, k = map(int, input().split())
print(groups(n, k))
