a = int(input())
b = int(input())
t = int(input())
if a < b:
    if t >= a and t < b:
        print("YES")
    else:
        print("NO")
else:
    if t >= a or t < b:
        print("YES")
    else:
        print("NO")
