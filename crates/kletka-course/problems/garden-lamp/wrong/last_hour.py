a = int(input())
b = int(input())
t = int(input())
if a <= t <= b or (a > b and (t >= a or t <= b)):
    print("YES")
else:
    print("NO")
