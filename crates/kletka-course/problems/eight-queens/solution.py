x = [0] * 8
y = [0] * 8
for i in range(8):
    x[i], y[i] = map(int, input().split())
answer = "NO"
for i in range(8):
    for j in range(i + 1, 8):
        dx = abs(x[i] - x[j])
        dy = abs(y[i] - y[j])
        if dx == 0 or dy == 0 or dx == dy:
            answer = "YES"
print(answer)
