# Sails round the rectangle that holds the island.
height = int(input())
width = int(input())
rows = [input().strip() for _ in range(height)]
land = [(r + 1, c + 1) for r in range(height) for c in range(width) if rows[r][c] == "#"]

top = min(r for r, c in land) - 1
bottom = max(r for r, c in land) + 1
left = min(c for r, c in land) - 1
right = max(c for r, c in land) + 1
for col in range(left, right):
    print(top, col)
for row in range(top, bottom):
    print(row, right)
for col in range(right, left, -1):
    print(bottom, col)
for row in range(bottom, top, -1):
    print(row, left)
