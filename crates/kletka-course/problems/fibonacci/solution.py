n = int(input())
a = 0
b = 1
k = 0
while k < n:
    c = a + b
    a = b
    b = c
    k += 1
print(a)
