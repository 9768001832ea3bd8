p, q = map(int, input().split())
for run in range(1, 10):
    s, t = map(int, input().split())
    if s > p or t <= q:
        print(run, end=" ")
