total = 0
count = 0
x = int(input())
while x != 0:
    total += x
    count += 1
    x = int(input())
print(total / count)
