n = int(input())
seen = set()
for x in map(int, input().split()):
    if x in seen:
        print("YES")
    else:
        print("NO")
    seen.add(x)
