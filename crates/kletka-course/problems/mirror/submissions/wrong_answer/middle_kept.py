n = int(input())
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n // 2):
        row[j], row[n - 1 - j] = 1 - row[n - 1 - j], 1 - row[j]
    print(*row)
