total = 0
x = int(input())
while x != 0:
    total += x
    x = int(input())
print(total)
