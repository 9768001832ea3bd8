h = int(input())
a = int(input())
b = int(input())
step = a - b
rest = h - a
print((rest + step - 1) // step + 1)
