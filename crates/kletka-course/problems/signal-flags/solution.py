from math import factorial

colours, n, red = map(int, input().split())
places = factorial(n - 1) // (factorial(red) * factorial(n - 1 - red))
print(places * (colours - 1) ** (n - red))
