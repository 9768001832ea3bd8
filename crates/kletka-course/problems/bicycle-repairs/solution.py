n = int(input())
a = list(map(int, input().split()))
a.sort()
clock = 0
total = 0
for x in a:
    clock += x
    total += clock
print(total)
