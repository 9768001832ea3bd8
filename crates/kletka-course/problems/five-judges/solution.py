gap = int(input())
count = total = 0
for line in open("marks.txt"):
    a = sorted(map(int, line.split()))
    if len(set(a)) == 5 and a[4] - a[0] > gap:
        count += 1
        total += a[1] + a[2] + a[3]
print(count, total)
