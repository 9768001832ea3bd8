a, x, y = map(int, input().split())
print((y - 2 * a) // (x + 3 * a))
