count = 0
previous = int(input())
x = int(input())
while x != 0:
    if x > previous:
        count += 1
    previous = x
    x = int(input())
print(count)
