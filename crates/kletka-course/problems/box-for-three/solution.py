n = int(input())
best = 30001
for i in range(n):
    x = int(input())
    if x % 3 == 0 and x < best:
        best = x
if best == 30001:
    print("NO")
else:
    print(best)
