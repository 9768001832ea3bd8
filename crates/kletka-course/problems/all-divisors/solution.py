n = int(input())
d = 1
while d * d < n:
    if n % d == 0:
        print(d, end=" ")
    d += 1
if d * d > n:
    d -= 1
while d >= 1:
    if n % d == 0:
        print(n // d, end=" ")
    d -= 1
print()
