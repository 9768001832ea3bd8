n = int(input())
square = [[0] * n for _ in range(n)]

row, col = 0, n // 2
for number in range(1, n * n + 1):
    square[row][col] = number
    next_row = (row - 1) % n
    next_col = (col + 1) % n
    if square[next_row][next_col] == 0:
        row, col = next_row, next_col
    else:
        row = (row + 1) % n

for line in square:
    print(*line)
