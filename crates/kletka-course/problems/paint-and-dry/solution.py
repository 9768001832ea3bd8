n = int(input())
toys = []
for i in range(n):
    paint, dry = map(int, input().split())
    toys.append((-dry, paint))
toys.sort()
clock = 0
ready = 0
for key, paint in toys:
    dry = -key
    clock += paint
    ready = max(ready, clock + dry)
print(ready)
