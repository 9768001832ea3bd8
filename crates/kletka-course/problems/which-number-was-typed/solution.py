base, count, total = map(int, input().split())
fitting = []
for typed in range(base ** (count - 1), base ** count):
    x = typed
    b = 0
    while x > 0:
        b += x % base
        x //= base
    if b == total:
        fitting.append(typed)
print(fitting[0])
print(fitting[-1])
