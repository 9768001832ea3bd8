n = int(input())
a = list(map(int, input().split()))
stack = []
best = 0
for i in range(n + 1):
    while len(stack) > 0 and (i == n or a[stack[-1]] >= a[i]):
        top = stack.pop()
        left = -1
        if len(stack) > 0:
            left = stack[-1]
        best = max(best, a[top] * (i - left - 1))
    stack.append(i)
print(best)
