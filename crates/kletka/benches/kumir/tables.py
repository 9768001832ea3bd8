def main() -> None:
    n = int(input())
    a = [i * 7919 % 1009 for i in range(n)]
    for i in range(n):
        for j in range(n - 1 - i):
            if a[j] > a[j + 1]:
                a[j], a[j + 1] = a[j + 1], a[j]
    d = [[1] * (n + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            d[i][j] = (d[i - 1][j] + d[i][j - 1] + a[j - 1]) % 1000003
    print(d[n][n])


main()
