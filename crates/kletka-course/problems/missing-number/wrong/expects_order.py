n = int(input())
missing = n
for i in range(1, n):
    x = int(input())
    if x != i and missing == n:
        missing = i
print(missing)
