digit = int(input())
a = [int(line) for line in open("wagons.txt")]
benchmark = max(x for x in a if x % 10 == digit)
sums = []
for i in range(len(a) - 2):
    triple = a[i:i + 3]
    if sum(100 <= x <= 999 for x in triple) == 1 and sum(triple) > benchmark:
        sums.append(sum(triple))
print(len(sums), max(sums))
