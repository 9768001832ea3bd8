height = int(input())
width = int(input())
rows = [input().strip() for _ in range(height)]

ring = set()
for row in range(height):
    for col in range(width):
        if rows[row][col] == "#":
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if rows[r][c] == ".":
                        ring.add((r, c))

row, col = min(ring)
while (row, col) in ring:
    print(row + 1, col + 1)
    ring.remove((row, col))
    for cell in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
        if cell in ring:
            row, col = cell
            break
