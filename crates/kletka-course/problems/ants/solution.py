D_ROW = [-1, 0, 1, 0]
D_COL = [0, 1, 0, -1]

height, width, minutes = map(int, input().split())
field = [[0] * width for _ in range(height)]
ants = []
for _ in range(3):
    row, col = map(int, input().split())
    ants.append((row - 1, col - 1, 0))

for _ in range(minutes):
    for i in range(3):
        row, col, heading = ants[i]
        if field[row][col] == 0:
            field[row][col] = i + 1
            heading = (heading + 1) % 4
        else:
            field[row][col] = 0
            heading = (heading + 3) % 4
        next_row = row + D_ROW[heading]
        next_col = col + D_COL[heading]
        if 0 <= next_row < height and 0 <= next_col < width:
            row, col = next_row, next_col
        ants[i] = (row, col, heading)

for line in field:
    print(*line)
