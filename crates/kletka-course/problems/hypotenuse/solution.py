from math import sqrt

a = int(input())
b = int(input())
c = sqrt(a * a + b * b)
print(f"{c:.6f}")
