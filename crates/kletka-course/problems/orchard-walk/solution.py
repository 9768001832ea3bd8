a = [list(map(int, line.split())) for line in open("orchard.txt")]
n = len(a)
for choose in (max, min):
    best = [row[:] for row in a]
    for i in range(n):
        for j in range(n):
            if i > 0 and j > 0:
                best[i][j] += choose(best[i - 1][j], best[i][j - 1])
            elif i > 0:
                best[i][j] += best[i - 1][j]
            elif j > 0:
                best[i][j] += best[i][j - 1]
    print(best[-1][-1])
