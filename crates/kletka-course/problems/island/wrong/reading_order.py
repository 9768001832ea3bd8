# Prints the right cells in reading order.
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

for row, col in sorted(ring):
    print(row + 1, col + 1)
