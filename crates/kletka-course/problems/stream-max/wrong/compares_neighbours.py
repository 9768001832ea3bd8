x = int(input())
best = x
while x != 0:
    previous = x
    x = int(input())
    if x > previous:
        best = x
print(best)
