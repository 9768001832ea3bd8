n, m = map(int, input().split())
for i in range(n):
    total = 0
    for x in input().split():
        total += int(x)
print(total)
