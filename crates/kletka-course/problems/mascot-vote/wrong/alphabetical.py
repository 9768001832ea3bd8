names = [input() for i in range(int(input()))]
best = max(sorted(set(names)), key=names.count)
print(best, names.count(best))
