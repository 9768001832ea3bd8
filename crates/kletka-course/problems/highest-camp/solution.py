n = int(input())
height = 0
best = 0
best_day = 0
for day in range(1, n + 1):
    change = int(input())
    height += change
    if height > best:
        best = height
        best_day = day
print(best, best_day)
