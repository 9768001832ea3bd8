n = int(input())
d = 2
while d * d <= n:
    while n % d == 0:
        print(d, end=" ")
        n //= d
    d += 1
if n > 1:
    print(n, end=" ")
print()
