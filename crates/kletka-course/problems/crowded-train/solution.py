n, q = map(int, input().split())
change = [0] * (n + 1)
for i in range(q):
    a, b = map(int, input().split())
    change[a] += 1
    change[b] -= 1
people = 0
for i in range(1, n):
    people += change[i]
    print(people, end=" ")
print()
