n = int(input())
best = int(input())
for i in range(n - 1):
    x = int(input())
    if x % 3 == 0 and x < best:
        best = x
if best % 3 == 0:
    print(best)
else:
    print("NO")
