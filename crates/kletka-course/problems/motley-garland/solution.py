s = open("garland.txt").read().strip()
length = best = start = 1
for i in range(1, len(s)):
    length = length + 1 if s[i] != s[i - 1] else 1
    if length > best:
        best = length
        start = i - length + 2
print(best, start)
