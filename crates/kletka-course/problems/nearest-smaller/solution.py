n = int(input())
a = list(map(int, input().split()))
stack = []
answer = [0] * n
for i in range(n):
    while len(stack) > 0 and a[stack[-1]] >= a[i]:
        stack.pop()
    if len(stack) > 0:
        answer[i] = stack[-1] + 1
    stack.append(i)
print(*answer)
