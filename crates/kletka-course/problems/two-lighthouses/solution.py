def gcd(a, b):
    while b != 0:
        a, b = b, a % b
    return a


a, b = map(int, input().split())
t = int(input())
both = a // gcd(a, b) * b
print(t // a + t // b - t // both)
