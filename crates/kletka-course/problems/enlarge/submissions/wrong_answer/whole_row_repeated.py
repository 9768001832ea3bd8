n, k = map(int, input().split())
for i in range(n):
    row = input()
    for down in range(k):
        print(row * k)
