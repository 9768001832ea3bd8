n = int(input())
cells = [tuple(map(int, input().split())) for _ in range(n)]
rows = [row for row, col in cells]
cols = [col for row, col in cells]
print(2 * (max(rows) - min(rows) + 1) + 2 * (max(cols) - min(cols) + 1))
