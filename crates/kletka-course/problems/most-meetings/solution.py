n = int(input())
meetings = []
for i in range(n):
    start, finish = map(int, input().split())
    meetings.append((finish, start))
meetings.sort()
free = 0
count = 0
for finish, start in meetings:
    if start >= free:
        count += 1
        free = finish
print(count)
