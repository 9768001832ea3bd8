h = int(input())
p = int(input())
n = int(input())
height = h
path = h
for i in range(n - 1):
    height = height * p / 100
    path += 2 * height
print(f"{path:.6f}")
