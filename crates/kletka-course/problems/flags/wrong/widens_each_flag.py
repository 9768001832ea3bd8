# Widens each flag a column at a time, and so counts the flags one by one.
def count_flags(cloth, n, m):
    down = [[1] * m for _ in range(n)]
    for i in range(n - 2, -1, -1):
        for j in range(m):
            if cloth[i][j] == cloth[i + 1][j]:
                down[i][j] = down[i + 1][j] + 1

    answer = 0
    for i in range(n):
        flags = [None] * m
        for j, h in enumerate(down[i]):
            if i + 3 * h <= n and down[i + h][j] == h and down[i + 2 * h][j] >= h:
                flags[j] = (h, cloth[i][j], cloth[i + h][j], cloth[i + 2 * h][j])
                left = j
                while left >= 0 and flags[left] == flags[j]:
                    answer += 1
                    left -= 1
    return answer


n, m = map(int, input().split())
cloth = [input().strip() for _ in range(n)]
print(count_flags(cloth, n, m))
