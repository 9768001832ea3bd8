n = int(input())
claps = 0
for i in range(n):
    x = int(input())
    if x % 7 == 0 or x % 10 == 7:
        claps += 1
print(claps)
