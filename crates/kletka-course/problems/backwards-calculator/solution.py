def flip(x):
    r = 0
    while x > 0:
        r = r * 10 + x % 10
        x //= 10
    return r


a, b = map(int, input().split())
print(flip(flip(a) + flip(b)))
