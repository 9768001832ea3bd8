s = input()
stack = []
ok = True
for c in s:
    if c >= "0" and c <= "9":
        stack.append(int(c))
    elif len(stack) < 2:
        ok = False
    else:
        b = stack.pop()
        a = stack.pop()
        if c == "+":
            stack.append(a + b)
        elif c == "-":
            stack.append(a - b)
        else:
            stack.append(a * b)
if ok and len(stack) == 1:
    print(stack[-1])
else:
    print("ERROR")
