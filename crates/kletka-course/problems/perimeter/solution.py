n = int(input())
cut = [[False] * 10 for _ in range(10)]
for _ in range(n):
    row, col = map(int, input().split())
    cut[row][col] = True

perimeter = 0
for row in range(1, 9):
    for col in range(1, 9):
        if cut[row][col]:
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                if not cut[row + dr][col + dc]:
                    perimeter += 1
print(perimeter)
