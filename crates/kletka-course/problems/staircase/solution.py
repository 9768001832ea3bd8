n = int(input())
for row in range(1, n + 1):
    for digit in range(1, row + 1):
        print(digit, end="")
    print()
