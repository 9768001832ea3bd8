first = 0
second = 0
x = int(input())
while x != 0:
    if x > first:
        second = first
        first = x
    elif x > second:
        second = x
    x = int(input())
print(second)
