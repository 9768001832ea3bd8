count = 0
x = int(input())
while x != 0:
    x = int(input())
    if x != 0:
        count += 1
print(count)
