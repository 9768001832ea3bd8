MOD = 1000000007


def power(a, b):
    r = 1
    while b > 0:
        if b % 2 == 1:
            r = r * a % MOD
        a = a * a % MOD
        b //= 2
    return r


q = int(input())
for i in range(q):
    a, b = map(int, input().split())
    print(power(a, b))
