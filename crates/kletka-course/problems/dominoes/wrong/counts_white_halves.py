board = [list(map(int, input().split())) for _ in range(8)]
white_halves = sum(value > 0 for line in board for value in line)
print("YES" if white_halves % 8 == 0 else "NO")
