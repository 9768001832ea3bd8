n, m = map(int, input().split())
a = [input().split() for _ in range(n)]
least = [min(row) for row in a]
greatest = [max(column) for column in zip(*a)]
cells = [f"{i + 1} {j + 1}" for i in range(n) for j in range(m) if least[i] == a[i][j] == greatest[j]]
print("\n".join(cells) or 0)
