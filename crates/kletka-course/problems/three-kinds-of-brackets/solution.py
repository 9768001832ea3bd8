s = input()
stack = []
ok = True
for c in s:
    if c == "(":
        stack.append(")")
    elif c == "[":
        stack.append("]")
    elif c == "{":
        stack.append("}")
    elif len(stack) > 0 and stack[-1] == c:
        stack.pop()
    else:
        ok = False
if ok and len(stack) == 0:
    print("YES")
else:
    print("NO")
