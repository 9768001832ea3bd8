cut = [[False] * 9 for _ in range(9)]
cells = [tuple(map(int, input().split())) for _ in range(int(input()))]
for r, c in cells:
    cut[r][c] = True
print(sum(4 - cut[r - 1][c] - cut[r + 1][c] - cut[r][c - 1] - cut[r][c + 1] for r, c in cells))
