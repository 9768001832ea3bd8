MOD = 10 ** 9 + 7
n = int(input())
ways = [0] * (n + 1)
ways[0] = 1
for s in range(1, n + 1):
    ways[s] = sum(ways[max(0, s - 6):s]) % MOD
print(ways[n])
