def shortest(here_x, here_y, rest):
    if rest == 0:
        return abs(here_x) + abs(here_y)
    best = 10**9
    for i in range(n):
        if not visited[i]:
            visited[i] = True
            step = abs(x[i] - here_x) + abs(y[i] - here_y)
            best = min(best, step + shortest(x[i], y[i], rest - 1))
            visited[i] = False
    return best


n = int(input())
x = [0] * n
y = [0] * n
for i in range(n):
    x[i], y[i] = map(int, input().split())
visited = [False] * n
print(shortest(0, 0, n))
