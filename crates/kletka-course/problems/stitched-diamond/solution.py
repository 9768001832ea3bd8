n = int(input())
for y in range(1 - n, n):
    for x in range(1 - n, n):
        if abs(x) + abs(y) < n:
            print("#", end="")
        else:
            print(".", end="")
    print()
