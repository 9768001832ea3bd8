n = int(input())
a = int(input())
k = int(input())
b = int(input())
full = n // k
rest = n % k
print(full * min(k * a, b) + min(rest * a, b))
