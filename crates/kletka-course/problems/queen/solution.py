def can_follow(stop, next_stop):
    number, row, col = stop
    next_number, next_row, next_col = next_stop
    if number == next_number:
        return False
    rows = abs(next_row - row)
    cols = abs(next_col - col)
    return rows == 0 or cols == 0 or rows == cols


height, width, moves = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(height)]

stops = []
for row in range(height):
    for col in range(width):
        if board[row][col] != 0:
            stops.append((board[row][col], row, col))
stops.sort()

is_true = len(stops) == moves + 1
for i in range(1, len(stops)):
    if not can_follow(stops[i - 1], stops[i]):
        is_true = False

if is_true:
    for place, (_, row, col) in enumerate(stops, 1):
        board[row][col] = place
    for line in board:
        print(*line)
else:
    print("Wrong Board")
