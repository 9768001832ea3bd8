wanted = list(map(int, input().split()))

answer = 0
for code in range(512):
    in_column = [0, 0, 0]
    in_row = [0, 0, 0]
    rest = code
    for row in range(3):
        for col in range(3):
            in_column[col] += rest % 2
            in_row[row] += rest % 2
            rest //= 2
    if in_column == wanted[:3] and in_row == wanted[3:]:
        answer += 1

print(answer)
