import sys

cow = [bytearray(1001) for _ in range(1001)]
beside = [bytearray(1001) for _ in range(1001)]
count = 0
for _ in range(int(input())):
    x, y = map(int, sys.stdin.readline().split())
    cow[x][y] = 1
    count += beside[x][y] == 3
    for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if nx >= 0 and ny >= 0:
            beside[nx][ny] += 1
            if cow[nx][ny]:
                count += (beside[nx][ny] == 3) - (beside[nx][ny] == 4)
    print(count)
