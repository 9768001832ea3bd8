from math import comb

colours, n, red = map(int, input().split())
print(comb(n - 1, red) * (colours - 1) ** (n - red))
