n = int(input())
prime = [True] * (n + 1)
p = 2
while p * p <= n:
    if prime[p]:
        for m in range(p * p, n + 1, p):
            prime[m] = False
    p += 1
count = 0
for p in range(2, n // 2 + 1):
    if prime[p] and prime[n - p]:
        count += 1
print(count)
