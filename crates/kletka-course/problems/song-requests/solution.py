n = int(input())
t = list(map(int, input().split()))
m = int(input())
songs = list(map(int, input().split()))
total = 0
for k in songs:
    total += t[k - 1]
print(total)
