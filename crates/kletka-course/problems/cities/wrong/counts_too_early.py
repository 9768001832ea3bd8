# Counts a city before deciding whose it is.
n = int(input())
rows = [input().strip() for _ in range(n)]

owed = sum(row.count("C") for row in rows) // 2
for row in rows:
    line = ""
    for cell in row:
        if cell == "C":
            owed -= 1
        if owed > 0:
            line += "1"
        else:
            line += "2"
    print(line)
