MOD = 10 ** 9 + 7
n = int(input())
ways = [[0] * (n + 1) for i in range(n + 1)]
for i in range(1, n + 1):
    row = input()
    for j in range(1, n + 1):
        if row[j - 1] == "*":
            ways[i][j] = 0
        elif i == 1 and j == 1:
            ways[i][j] = 1
        else:
            ways[i][j] = (ways[i - 1][j] + ways[i][j - 1]) % MOD
print(ways[n][n])
