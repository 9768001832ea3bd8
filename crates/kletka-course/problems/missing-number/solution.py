n = int(input())
total = 0
for i in range(1, n + 1):
    total += i
for i in range(n - 1):
    x = int(input())
    total -= x
print(total)
