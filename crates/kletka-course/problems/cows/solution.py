import sys

SIZE = 1003
cow = [[False] * SIZE for _ in range(SIZE)]
beside = [[0] * SIZE for _ in range(SIZE)]

comfortable = 0
answers = []
for _ in range(int(sys.stdin.readline())):
    x, y = map(int, sys.stdin.readline().split())
    x, y = x + 1, y + 1
    cow[x][y] = True
    if beside[x][y] == 3:
        comfortable += 1
    for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        beside[nx][ny] += 1
        if cow[nx][ny]:
            if beside[nx][ny] == 3:
                comfortable += 1
            elif beside[nx][ny] == 4:
                comfortable -= 1
    answers.append(str(comfortable))
print("\n".join(answers))
