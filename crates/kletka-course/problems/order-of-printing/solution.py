def f(n):
    if n > 1:
        f(n - d)
        print(n, end=" ")
        f(n // k)


d, k, first = map(int, input().split())
f(first)
