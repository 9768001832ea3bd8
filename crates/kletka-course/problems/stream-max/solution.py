best = 0
x = int(input())
while x != 0:
    if x > best:
        best = x
    x = int(input())
print(best)
