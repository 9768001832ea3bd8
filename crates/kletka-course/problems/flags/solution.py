def count_flags(cloth, n, m):
    down = [[1] * m for _ in range(n)]
    for i in range(n - 2, -1, -1):
        for j in range(m):
            if cloth[i][j] == cloth[i + 1][j]:
                down[i][j] = down[i + 1][j] + 1

    answer = 0
    for i in range(n):
        on_the_left = None
        width = 0
        for j, h in enumerate(down[i]):
            if i + 3 * h <= n and down[i + h][j] == h and down[i + 2 * h][j] >= h:
                flag = (h, cloth[i][j], cloth[i + h][j], cloth[i + 2 * h][j])
                width = width + 1 if flag == on_the_left else 1
                answer += width
                on_the_left = flag
            else:
                on_the_left = None
    return answer


n, m = map(int, input().split())
cloth = [input().strip() for _ in range(n)]
print(count_flags(cloth, n, m))
