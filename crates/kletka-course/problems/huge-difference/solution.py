base, p, q, r, m = map(int, input().split())
x = base ** p + base ** q - base ** r - m
total = 0
while x > 0:
    total += x % base
    x //= base
print(total)
