capacity = int(input())
a = sorted(int(line) for line in open("cargo.txt"))
count = 0
while count < len(a) and a[count] <= capacity:
    capacity -= a[count]
    count += 1
room = capacity + a[count - 1]
print(count, max(x for x in a if x <= room))
