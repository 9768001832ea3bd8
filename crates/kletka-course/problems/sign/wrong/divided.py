x = int(input())
print(x // abs(x))
