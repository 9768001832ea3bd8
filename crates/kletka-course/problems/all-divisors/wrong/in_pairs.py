n = int(input())
d = 1
while d * d <= n:
    if n % d == 0:
        print(d, end=" ")
        if d * d != n:
            print(n // d, end=" ")
    d += 1
print()
