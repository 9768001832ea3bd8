n = int(input())
weights = list(map(int, input().split()))
total = sum(weights)
can = [1] + [0] * total
for w in weights:
    for s in range(total, w - 1, -1):
        if can[s - w] == 1:
            can[s] = 1
print(sum(can) - 1)
