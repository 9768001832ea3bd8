n = int(input())
left = [list(map(int, input().split())) for _ in range(n)]
right = [list(map(int, input().split())) for _ in range(n)]

rows = list(range(n))
cols = list(range(n))
is_sideways = False


def value(matrix, row, col):
    return matrix[col][row] if is_sideways else matrix[row][col]


idle_steps = 0
while cols and idle_steps < 4:
    kept = [row for row in rows if value(left, row, cols[-1]) != value(right, row, cols[0])]
    if len(kept) == len(rows):
        idle_steps += 1
    else:
        idle_steps = 0
    rows, cols = cols, kept[::-1]
    is_sideways = not is_sideways

if is_sideways:
    rows, cols = cols, rows
for matrix in left, right:
    print(sum(matrix[row][col] for row in rows for col in cols), end=" ")
print()
