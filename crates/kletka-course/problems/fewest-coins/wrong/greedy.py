n, s = map(int, input().split())
count = 0
for c in sorted(map(int, input().split()), reverse=True):
    count += s // c
    s %= c
print(count if s == 0 else -1)
