s = int(input())
a, b, c = map(int, input().split())
count = 0
for x in range(s // a + 1):
    for y in range((s - a * x) // b + 1):
        if (s - a * x - b * y) % c == 0:
            count += 1
print(count)
