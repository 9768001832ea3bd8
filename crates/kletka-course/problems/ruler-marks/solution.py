def marks(n):
    if n == 0:
        return
    marks(n - 1)
    print(n, end=" ")
    marks(n - 1)


marks(int(input()))
print()
