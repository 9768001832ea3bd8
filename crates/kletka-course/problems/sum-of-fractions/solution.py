def gcd(a, b):
    while b != 0:
        a, b = b, a % b
    return a


a, b = map(int, input().split())
c, d = map(int, input().split())
p = a * d + c * b
q = b * d
g = gcd(p, q)
print(p // g, q // g)
