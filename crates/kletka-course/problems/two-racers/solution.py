s, n, up, down = map(int, input().split())
while s < n:
    s += up
    n -= down
print(s, n)
