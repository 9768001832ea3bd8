n = int(input())
product = 1
total = 0
for i in range(1, n + 1):
    product *= i
    total += product
print(total)
