from collections import Counter

n, t = map(int, input().split())
live = {(i, j) for i in range(n) for j, x in enumerate(input().split()) if x == "1"}
for step in range(t):
    near = Counter((i + di, j + dj) for i, j in live for di in (-1, 0, 1) for dj in (-1, 0, 1) if di or dj)
    live = {cell for cell, alive in near.items() if alive == 3 or (alive == 2 and cell in live)}
for i in range(n):
    print(*[int((i, j) in live) for j in range(n)])
