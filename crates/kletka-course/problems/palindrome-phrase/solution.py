s = input()
forward = ""
backward = ""
for c in s:
    if c != " ":
        forward = forward + c
        backward = c + backward
if forward == backward:
    print("YES")
else:
    print("NO")
