n = int(input())
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n - 1, -1, -1):
        print(1 - row[j], end=" ")
    print()
