x = int(input(), 16)
y = int(input(), 8)
z = int(input(), 2)
print(x + y - z)
