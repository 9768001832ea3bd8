n = int(input())
a = list(map(int, input().split()))
giver = [0] * n
for i in range(n):
    giver[a[i] - 1] = i + 1
print(*giver)
