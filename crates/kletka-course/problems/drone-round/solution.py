from math import sqrt


def distance(ax, ay, bx, by):
    dx = bx - ax
    dy = by - ay
    return sqrt(dx * dx + dy * dy)


x1, y1 = map(int, input().split())
x2, y2 = map(int, input().split())
x3, y3 = map(int, input().split())
total = distance(x1, y1, x2, y2)
total += distance(x2, y2, x3, y3)
total += distance(x3, y3, x1, y1)
print(f"{total:.6f}")
