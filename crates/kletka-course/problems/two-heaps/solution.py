def best(i, difference):
    if i == n:
        return abs(difference)
    left = best(i + 1, difference + w[i])
    right = best(i + 1, difference - w[i])
    return min(left, right)


n = int(input())
w = list(map(int, input().split()))
print(best(1, w[0]))
