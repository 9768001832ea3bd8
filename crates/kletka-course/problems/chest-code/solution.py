best = 0
x = int(input())
while x != 0:
    if x >= 100 and x <= 999 and x % 10 == 3 and x > best:
        best = x
    x = int(input())
if best == 0:
    print("NO")
else:
    print(best)
