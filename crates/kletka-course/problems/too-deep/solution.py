step, c, p, q = map(int, input().split())
difference = 0
while p > q:
    difference += c * p
    p -= step
print(difference)
