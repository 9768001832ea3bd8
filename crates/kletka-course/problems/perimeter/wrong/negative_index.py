cut = [[False] * 8 for _ in range(8)]
for _ in range(int(input())):
    row, col = map(int, input().split())
    cut[row - 1][col - 1] = True
perimeter = 0
for row in range(8):
    for col in range(8):
        if cut[row][col]:
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if r == 8 or c == 8 or not cut[r][c]:
                    perimeter += 1
print(perimeter)
