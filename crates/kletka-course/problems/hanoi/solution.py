def move(n, start, goal, spare):
    if n == 0:
        return
    move(n - 1, start, spare, goal)
    print(start, goal)
    move(n - 1, spare, goal, start)


n = int(input())
count = 0
for i in range(n):
    count = 2 * count + 1
print(count)
move(n, 1, 3, 2)
