board = [list(map(int, input().split())) for _ in range(8)]

white_halves = [0] * 33
for line in board:
    for value in line:
        if value > 0:
            white_halves[value] += 1

answer = "NO"
for colouring in range(256):
    white_cells = [0] * 33
    for row in range(8):
        if (colouring >> row) % 2 == 1:
            for value in board[row]:
                white_cells[abs(value)] += 1
    if white_cells == white_halves:
        answer = "YES"

print(answer)
