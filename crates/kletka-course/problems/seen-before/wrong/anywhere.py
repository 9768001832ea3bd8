n = int(input())
a = input().split()
count = {}
for x in a:
    count[x] = count.get(x, 0) + 1
print("\n".join("YES" if count[x] > 1 else "NO" for x in a))
