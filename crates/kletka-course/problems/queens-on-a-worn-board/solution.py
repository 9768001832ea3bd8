def ways(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        attacked = column[c] or rising[r + c] or falling[r - c + n]
        if board[r][c] == 0 and not attacked:
            column[c] = True
            rising[r + c] = True
            falling[r - c + n] = True
            total += ways(r + 1)
            column[c] = False
            rising[r + c] = False
            falling[r - c + n] = False
    return total


n = int(input())
board = [[0] * n for i in range(n)]
for i in range(n):
    board[i] = list(map(int, input().split()))
column = [False] * n
rising = [False] * (2 * n)
falling = [False] * (2 * n)
print(ways(0))
