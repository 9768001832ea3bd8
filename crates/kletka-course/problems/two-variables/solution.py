a, b = map(int, input().split())
a = a + 2 * b
b = a - b
a = a // 4 + b % 10
print(a, b)
