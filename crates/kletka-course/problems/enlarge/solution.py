n, k = map(int, input().split())
for i in range(n):
    row = input()
    for down in range(k):
        line = ""
        for j in range(n):
            for across in range(k):
                line += row[j]
        print(line)
