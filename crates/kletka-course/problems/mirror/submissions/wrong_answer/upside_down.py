n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
for row in a[::-1]:
    print(*[1 - x for x in row])
