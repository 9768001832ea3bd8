k = int(input())
a = [int(line) for line in open("signal.txt")]
sums = []
for i in range(1, len(a)):
    if (a[i - 1] < 0) != (a[i] < 0) and (a[i - 1] + a[i]) % k == 0:
        sums.append(a[i - 1] + a[i])
print(len(sums), max(sums))
