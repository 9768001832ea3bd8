D_ROW = [0, -1, 0, 1]
D_COL = [1, 0, -1, 0]

n, d, k = map(int, input().split())
row, col = 0, 0
trail = [(row, col)]
turns = 0
steps = 0
for _ in range(n):
    row += D_ROW[turns % 4]
    col += D_COL[turns % 4]
    trail.append((row, col))
    steps += 1
    if steps == d:
        steps = 0
        turns += 1
        if turns % 2 == 0:
            d *= k

top = min(row for row, col in trail)
left = min(col for row, col in trail)
height = max(row for row, col in trail) - top + 1
width = max(col for row, col in trail) - left + 1
picture = [["."] * width for _ in range(height)]
for row, col in trail:
    picture[row - top][col - left] = "*"

print(height, width)
for line in picture:
    print("".join(line))
