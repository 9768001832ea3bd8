a = input()
b = input()
c = input()
print(a + b + c)
