def f(n):
    if n == 1:
        return a
    if n == 2:
        return b
    return f(n - 1) + k * f(n - 2) - n


a, b, k, last = map(int, input().split())
print(f(last))
