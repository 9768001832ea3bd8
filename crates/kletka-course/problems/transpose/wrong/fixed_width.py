n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
for j in range(m):
    print("".join(f"{a[i][j]:6}" for i in range(n)))
