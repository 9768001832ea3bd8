n = int(input())
side = 1
while side * side <= n:
    print(side * side, end=" ")
    side += 1
print()
