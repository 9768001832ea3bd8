x = input()
best = x
while x != "0":
    if x > best:
        best = x
    x = input()
print(best)
