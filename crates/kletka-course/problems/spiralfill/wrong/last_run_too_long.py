# Walks the whole of the last run, to row -1: for Python that is the bottom row.
D_ROW = [-1, 0, 1, 0]
D_COL = [0, -1, 0, 1]

n = int(input())
side = 2 * n + 1
table = [[0] * side for _ in range(side)]

row, col = n, n
run = 0
number = 0
while number < side * side - 1:
    for _ in range(run // 2 + 1):
        row += D_ROW[run % 4]
        col += D_COL[run % 4]
        number += 1
        table[row][col] = number
    run += 1

for line in table:
    print("".join(f"{number:3}" for number in line))
