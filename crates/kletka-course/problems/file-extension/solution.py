s = input()
dot = -1
for i in range(len(s)):
    if s[i] == ".":
        dot = i
if dot > 0 and dot < len(s) - 1:
    print(s[dot + 1:])
else:
    print("NONE")
