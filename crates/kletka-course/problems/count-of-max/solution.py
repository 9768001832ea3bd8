best = 0
count = 0
x = int(input())
while x != 0:
    if x > best:
        best = x
        count = 1
    elif x == best:
        count += 1
    x = int(input())
print(count)
