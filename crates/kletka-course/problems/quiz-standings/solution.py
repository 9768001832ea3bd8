n = int(input())
a = list(map(int, input().split()))
teams = []
for i in range(n):
    teams.append((-a[i], i + 1))
teams.sort()
for key, number in teams:
    print(number, end=" ")
print()
