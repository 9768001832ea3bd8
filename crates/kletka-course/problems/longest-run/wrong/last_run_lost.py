previous = int(input())
run = 1
best = 1
x = int(input())
while x != 0:
    if x == previous:
        run += 1
    else:
        if run > best:
            best = run
        run = 1
    previous = x
    x = int(input())
print(best)
