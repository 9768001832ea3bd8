n = int(input())
a = list(map(int, input().split()))
total = 0
for x in a:
    total += x
count = 0
for x in a:
    if x * n < total:
        count += 1
print(count)
