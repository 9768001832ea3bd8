n, m = map(int, input().split())
a = list(map(int, input().split()))
a.sort()
eaten = 0
for x in a:
    if x < m:
        m += x
        eaten += 1
print(eaten)
