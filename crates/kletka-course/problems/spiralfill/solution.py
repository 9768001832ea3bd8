D_ROW = [-1, 0, 1, 0]
D_COL = [0, -1, 0, 1]

n = int(input())
side = 2 * n + 1
table = [[0] * side for _ in range(side)]

row, col = n, n
run = 0
steps = 0
for number in range(1, side * side):
    row += D_ROW[run % 4]
    col += D_COL[run % 4]
    table[row][col] = number
    steps += 1
    if steps == run // 2 + 1:
        run += 1
        steps = 0

for line in table:
    print("".join(f"{number:3}" for number in line))
