from collections import deque

n = int(input())
a = list(map(int, input().split()))
line = deque()
for i in range(n):
    line.append(i)
finish = [0] * n
clock = 0
while len(line) > 0:
    child = line.popleft()
    clock += 1
    a[child] -= 1
    if a[child] > 0:
        line.append(child)
    else:
        finish[child] = clock
print(*finish)
