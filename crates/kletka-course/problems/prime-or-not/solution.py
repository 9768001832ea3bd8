def is_prime(n):
    if n == 1:
        return False
    d = 2
    while d * d <= n:
        if n % d == 0:
            return False
        d += 1
    return True


if is_prime(int(input())):
    print("YES")
else:
    print("NO")
