def distance(a, b):
    above = list(range(len(b) + 1))
    for i in range(1, len(a) + 1):
        row = [i] * (len(b) + 1)
        for j in range(1, len(b) + 1):
            best = above[j - 1]
            if a[i - 1] != b[j - 1]:
                best += 1
            if above[j] < best:
                best = above[j] + 1
            if row[j - 1] < best:
                best = row[j - 1] + 1
            row[j] = best
        above = row
    return above[-1]


print(distance(input(), input()))
