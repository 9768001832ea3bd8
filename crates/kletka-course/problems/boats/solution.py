n, c = map(int, input().split())
w = list(map(int, input().split()))
w.sort()
light = 0
heavy = n - 1
boats = 0
while light <= heavy:
    if w[light] + w[heavy] <= c:
        light += 1
    heavy -= 1
    boats += 1
print(boats)
