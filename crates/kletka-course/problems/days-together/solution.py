a = int(input())
b = int(input())
c = int(input())
d = int(input())
first = max(a, c)
last = min(b, d)
if first <= last:
    print(last - first + 1)
else:
    print(0)
