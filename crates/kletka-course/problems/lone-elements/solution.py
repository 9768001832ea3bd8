n = int(input())
a = list(map(int, input().split()))
for x in a:
    count = 0
    for y in a:
        if y == x:
            count += 1
    if count == 1:
        print(x, end=" ")
print()
