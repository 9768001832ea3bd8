n = int(input())
for y in range(1 - n, n):
    print("." * abs(y) + "#" * (2 * (n - abs(y)) - 1))
