def gcd(a, b):
    while b != 0:
        a, b = b, a % b
    return a


n = int(input())
gaps = list(map(int, input().split()))
step = gaps[0]
for d in gaps:
    step = gcd(step, d)
total = 0
for d in gaps:
    total += d // step - 1
print(total)
