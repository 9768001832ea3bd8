n = int(input())
a = set(map(int, input().split()))
m = int(input())
b = set(map(int, input().split()))
both = 0
for x in a:
    if x in b:
        both += 1
print(both, len(a) - both, len(b) - both)
