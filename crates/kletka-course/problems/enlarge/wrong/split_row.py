n, k = map(int, input().split())
for i in range(n):
    row = input().split()
    line = "".join(row[j] * k for j in range(n))
    for down in range(k):
        print(line)
