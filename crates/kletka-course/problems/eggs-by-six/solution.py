total = 0
x = int(input())
while x != 0:
    if x % 6 == 0 and x % 10 != 0:
        total += x
    x = int(input())
print(total)
