previous = 0
run = 0
best = 0
x = int(input())
while x != 0:
    if x == previous:
        run += 1
    else:
        run = 1
    if run > best:
        best = run
    previous = x
    x = int(input())
print(best)
