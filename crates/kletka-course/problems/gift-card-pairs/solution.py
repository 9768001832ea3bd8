n, s = map(int, input().split())
seen = {}
pairs = 0
for x in map(int, input().split()):
    if s - x in seen:
        pairs += seen[s - x]
    if x not in seen:
        seen[x] = 0
    seen[x] += 1
print(pairs)
