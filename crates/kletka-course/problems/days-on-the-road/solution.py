n = int(input())
m = int(input())
print((m + n - 1) // n)
