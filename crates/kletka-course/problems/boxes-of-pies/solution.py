n = int(input())
a = int(input())
b = int(input())
c = int(input())
ways = 0
for large in range(n // c + 1):
    for medium in range(n // b + 1):
        rest = n - large * c - medium * b
        if rest >= 0 and rest % a == 0:
            ways += 1
print(ways)
