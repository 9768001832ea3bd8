n, q = map(int, input().split())
a = list(map(int, input().split()))
p = [0] * (n + 1)
for i in range(n):
    p[i + 1] = p[i] + a[i]
answers = [0] * q
for i in range(q):
    l, r = map(int, input().split())
    answers[i] = p[r] - p[l - 1]
for x in answers:
    print(x)
